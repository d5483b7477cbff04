import { addStaff, eventsOf, readUntil, Shopper, Staffer } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { codeOf, eventually, useDesk } from "./desk.ts";

const desk = useDesk();
const { post, at, isListed } = desk;
const reply = (staffer, text, id) => staffer.reply(desk.shopper.conversationId, text, id);
const next = async (events, type, isIt = () => true) =>
  (await readUntil(events, (event) => event.type === type && isIt(event))).at(-1);

async function follow(staffer, { lastEventId = "0", shop = "acme", signal }) {
  const path = `/shops/${shop}/events?conversation=${desk.shopper.conversationId}`;
  return eventsOf(
    await staffer.request(path, undefined, { headers: { "last-event-id": lastEventId }, signal }),
  );
}

test("of two staff who claim at once one wins, and the other can only take over or be given it", async () => {
  await post("handoff");
  const staff = [desk.ann, desk.bo];
  const claims = await Promise.all(staff.map((one) => one.request(at("/claim"), {})));
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
  const [winner, loser] = claims[0].ok ? staff : staff.toReversed();
  expect(await codeOf(await reply(loser, "Me too"))).toBe("held_by_colleague");
  expect(await codeOf(await loser.request(at("/release"), {}))).toBe("held_by_colleague");

  const { user } = await loser.call("/me");
  await winner.call(at("/transfer"), { userId: user.id });
  expect([await isListed("view=mine", winner), await isListed("view=mine", loser)]).toEqual([
    false,
    true,
  ]);
  const { notes } = await winner.call(at("/claim"), { takeOver: true });
  expect(notes.map(({ kind }) => kind)).toEqual(["claimed", "transferred", "claimed"]);
});

test("an empty filter is no filter, and a DELETE may name JSON and send none", async () => {
  await post("handoff");
  expect(await isListed("state=&view=&after=")).toBe(true);
  const { url } = desk.server;
  const { path, token } = desk.shopper;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const send = (method, route) => fetch(`${url}${path}/${route}`, { method, headers });
  expect(await codeOf(await send("POST", "contact"))).toBe("invalid_request");
  expect(await (await send("DELETE", "handoff")).json()).toEqual({ state: "ai" });
});

test("a colleague who reconnects sees who has it and what was said, each message once", async ({
  signal,
}) => {
  await post("handoff");
  const { lastEventId } = await desk.bo.call(at());
  const id = crypto.randomUUID();
  await Promise.all([reply(desk.ann, "On it", id), reply(desk.ann, "On it", id)]);
  expect(await codeOf(await reply(desk.ann, "Other words", id))).toBe("message_id_reused");

  const seen = await readUntil(
    await follow(desk.bo, { lastEventId, signal }),
    ({ type }) => type === "details",
  );
  expect(seen.flatMap(({ message }) => message?.text ?? [])).toEqual(["On it"]);
  expect(seen.at(-1).details).toMatchObject({ state: "human", assignee: { name: "ann" } });
});

test("the stream announces a request, carries typing both ways, and says when the shopper is erased", async ({
  signal,
}) => {
  const inbox = await follow(desk.ann, { signal });
  await next(inbox, "details");
  await post("handoff");
  const isThis = ({ id }) => id === desk.shopper.conversationId;
  expect(
    (await next(inbox, "status", ({ calls }) => calls.some(isThis))).counts.waiting,
  ).toBeGreaterThan(0);

  const page = eventsOf(await desk.shopper.request(`${desk.shopper.path}/events`, { signal }));
  await next(page, "state");
  await Promise.all([post("typing"), desk.ann.call(at("/typing"), {})]);
  expect([await next(page, "typing"), await next(inbox, "typing")]).toMatchObject([
    { type: "typing" },
    { type: "typing" },
  ]);

  await desk.shopper.request("/v1/me", { method: "DELETE", body: {} });
  expect(await next(inbox, "gone")).toMatchObject({ type: "gone" });
});

test("another shop's staff cannot follow a conversation through their own shop's stream", async ({
  signal,
}) => {
  await desk.shopper.ask("A private matter");
  await desk.server.addShop("other");
  const outsider = new Staffer(
    desk.server.url,
    await addStaff(desk.server, "cy", "other", "owner"),
  );
  const seen = await readUntil(
    await follow(outsider, { shop: "other", signal }),
    ({ type }) => type === "gone",
  );
  expect(JSON.stringify(seen)).not.toContain("private");
  expect((await outsider.call("/shops/other/conversations?q=private")).conversations).toEqual([]);
});

test("staff get a brief, the profile and the page, and their cards warn as the adviser's do", async () => {
  const page = { url: "https://shop.example/bars" };
  const body = {
    id: crypto.randomUUID(),
    text: "I need a snack. I'm allergic to soy. My dad is diabetic.",
    page,
  };
  await (await post("messages", body)).text();
  await post("handoff");
  await (
    await post("messages", {
      id: crypto.randomUUID(),
      text: "Thanks! A human please. Do you ship to Oslo?",
      page,
    })
  ).text();
  expect(await desk.ann.call(at())).toMatchObject({
    brief: {
      wants: ["I need a snack."],
      health: ["My dad is diabetic."],
      open: ["Do you ship to Oslo?"],
    },
    facts: [{ quote: "I'm allergic to soy." }],
    page,
  });

  expect(await desk.ann.call(at("/suggestion"), {})).toEqual({ text: "Noted.", cards: [] });
  expect(await desk.shopper.conversation()).toMatchObject({
    state: "waiting",
    messages: { length: 4 },
  });

  const send = (productIds) =>
    desk.ann.request(at("/messages"), { id: crypto.randomUUID(), productIds });
  expect(await codeOf(await send(["nothing"]))).toBe("invalid_request");
  const { message } = await (await send(["bean"])).json();
  expect(message.cards).toMatchObject([{ title: "Bean bar", warnings: [{ level: "conflict" }] }]);
});

test("lists count unread for each person, search in both languages, and page without gaps", async () => {
  const ids = [];
  for (const text of [
    "退货运费谁出？ kumquats",
    "kumquat jam",
    "Kumquats again",
    "it's 100% _kumquat_",
  ]) {
    desk.shopper = await Shopper.arrive(desk.server.url, "acme");
    await post("handoff");
    await desk.shopper.ask(text);
    ids.push(desk.shopper.conversationId);
  }
  const list = (query, staffer = desk.ann) => staffer.call(`/shops/acme/conversations?${query}`);
  const idsOf = ({ conversations }) => conversations.map(({ id }) => id);
  for (const [view, order] of [
    ["waiting", ids],
    ["all", ids.toReversed()],
  ]) {
    const first = await list(`view=${view}&q=kumq&limit=3`);
    const second = await list(`view=${view}&q=kumq&limit=3&after=${first.next}`);
    expect([[...idsOf(first), ...idsOf(second)], second.next]).toEqual([order, null]);
  }
  expect(idsOf(await list("q=運費"))).toEqual([ids[0]]);
  expect(idsOf(await list(`q=${encodeURIComponent("' & !(%\0")}`))).toEqual([]);

  await desk.ann.call(at("/read"), { position: 99 });
  const unread = async (staffer) => (await list("limit=1", staffer)).conversations[0].unread;
  expect([await unread(desk.ann), await unread(desk.bo)]).toEqual([0, 1]);
  await desk.shopper.ask("Still there?");
  expect(await unread(desk.ann)).toBe(1);
});

test("an emergency, told to the AI or to a person, is listed first until staff deal with it", async () => {
  const arrive = async (before, after) => {
    desk.shopper = await Shopper.arrive(desk.server.url, "acme");
    await desk.shopper.ask(`quince: ${before}`);
    await post("handoff");
    await desk.shopper.ask(after);
    return desk.shopper;
  };
  const plain = await arrive("any jam?", "Hello?");
  const toAi = await arrive("my son swallowed a battery", "Hello?");
  const later = await arrive("any jelly?", "Hello?");
  const toPerson = await arrive("any paste?", "我胸口很痛，喘不过气");
  const marked = async (shopper) =>
    (await shopper.conversation()).messages.flatMap(({ role, emergency }) =>
      emergency ? role : [],
    );
  expect(await Promise.all([plain, toAi, toPerson].map(marked))).toEqual([
    [],
    ["assistant"],
    ["system"],
  ]);

  // One row a page, so that a cursor falls between each two.
  async function listed(view, after = "") {
    const { conversations, next } = await desk.ann.call(
      `/shops/acme/conversations?view=${view}&q=quince&limit=1&after=${after}`,
    );
    const rows = conversations.map(({ id, emergency }) => [id, emergency]);
    return next ? [...rows, ...(await listed(view, next))] : rows;
  }
  const order = [toAi, toPerson, plain, later].map(({ conversationId }, at) => [
    conversationId,
    at < 2,
  ]);
  expect(await listed("waiting")).toEqual(order);

  await desk.query("update conversations set waiting_until = now() where id = any($1)", [
    order.map(([id]) => id),
  ]);
  await eventually(async () => expect(await listed("missed")).toEqual(order));

  const isFlagged = async () => (await desk.ann.call(at())).emergency;
  desk.shopper = toAi;
  await desk.ann.call(at("/release"), {});
  expect(await isFlagged()).toBe(false);
  desk.shopper = toPerson;
  await reply(desk.ann, "Please call an ambulance.");
  expect(await isFlagged()).toBe(true);
  await desk.ann.call(at("/release"), {});
  expect(await isFlagged()).toBe(false);
});

test("saved replies are shared by a shop's staff", async () => {
  const path = `/shops/acme/replies/${crypto.randomUUID()}`;
  for (const text of ["Hi", "Hello!"])
    await desk.ann.call(path, { title: "Greeting", text }, { method: "PUT" });
  expect((await desk.bo.call("/shops/acme/replies")).replies).toMatchObject([{ text: "Hello!" }]);
  await desk.bo.call(path, {}, { method: "DELETE" });
  expect((await desk.ann.call("/shops/acme/replies")).replies).toEqual([]);
});

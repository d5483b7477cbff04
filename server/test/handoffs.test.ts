import { eventsOf, FOREVER, readUntil, STILL_WRITING } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { codeOf, eventually, useDesk } from "./desk.ts";

const desk = useDesk();
const { post, at, isListed } = desk;
const reply = (text, staffer = desk.ann) => staffer.reply(desk.shopper.conversationId, text);
const stored = () => desk.shopper.conversation();
const roles = async () => (await stored()).messages.map(({ role }) => role).join(" ");
const secondsLeft = async () => {
  const { waitingUntil } = await desk.ann.call(at());
  return waitingUntil && Math.ceil((Date.parse(waitingUntil) - Date.now()) / 60_000) * 60;
};

test("the shopper is told that they wait, and only a staff reply makes it human", async () => {
  await Promise.all([post("handoff"), post("handoff")]);
  expect((await desk.shopper.ask("Hello?")).map(({ type }) => type)).toEqual(["accepted"]);
  await desk.ann.call(at("/claim"), {});
  expect(await stored()).toMatchObject({
    state: "waiting",
    messages: [{ role: "system", text: expect.stringContaining("waiting") }, { role: "shopper" }],
  });
  expect([await isListed("state=waiting"), await secondsLeft()]).toEqual([true, 180]);

  await reply("Hi, how can I help?");
  expect(await stored()).toMatchObject({ state: "human", messages: [{}, {}, { author: "ann" }] });
  expect([await isListed("view=waiting"), await secondsLeft()]).toEqual([false, null]);
  await desk.shopper.ask("My parcel is late");
  expect([await secondsLeft(), desk.provider.requests]).toEqual([600, []]);
});

test("a staff reply while the AI is writing stops it, and its text is never stored", async () => {
  desk.provider.play([{ text: ["Let me think. And ", FOREVER] }]);
  const events = eventsOf(await desk.shopper.send("Which bar?"));
  await readUntil(events, ({ type }) => type === "delta");
  await reply("The oat one.");

  expect((await readUntil(events)).at(-1)).toMatchObject({ error: { code: "handed_over" } });
  await desk.provider.requests[0].closed;
  expect([await roles(), (await stored()).messages[0].status]).toEqual([
    "shopper staff",
    undefined,
  ]);
});

const EMERGENCY = "My son swallowed a battery";
const emergencyNotices = async () =>
  (await stored()).messages
    .map(({ text }) => text)
    .filter((text) => /medical help|就医/.test(text));

test("a shopper who describes an emergency to a person is told to get help, once a message", async () => {
  const id = crypto.randomUUID();
  await post("handoff");
  await desk.shopper.ask(EMERGENCY, id);
  await desk.shopper.ask("有人在吗");
  await desk.shopper.ask(EMERGENCY, id);
  expect(await roles()).toBe("system shopper system shopper");

  await reply("Hello.");
  await desk.shopper.ask("他现在呼吸困难");
  expect(await emergencyNotices()).toEqual([
    expect.stringContaining("medical help"),
    expect.stringContaining("就医"),
  ]);
});

test.each(["handoff", "stop"])(
  "an emergency whose turn is cut by %s is not lost",
  async (route) => {
    const id = crypto.randomUUID();
    desk.provider.play([{ text: [STILL_WRITING] }]);
    const events = eventsOf(await desk.shopper.send("Which bar?", id));
    await eventually(() => expect(desk.provider.requests).toHaveLength(1));
    // An emergency's own turn is too short to catch.
    await desk.query("update messages set text = $1 where id = $2", [EMERGENCY, id]);
    await post(route);
    await readUntil(events);
    expect(await emergencyNotices()).toHaveLength(route === "handoff" ? 1 : 0);

    await post("handoff");
    for (const _ of [1, 2]) await desk.shopper.ask(EMERGENCY, id);
    expect(await emergencyNotices()).toHaveLength(1);
  },
);

test("on release the AI answers all that is open, knowing what staff said but not their notes", async () => {
  await post("handoff");
  await reply("We can gift-wrap it.");
  await desk.ann.call(at("/notes"), { id: crypto.randomUUID(), text: "Sounds like a reseller" });
  await desk.shopper.ask("Is there an oat bar?");
  await desk.shopper.ask("Hello?");
  await desk.ann.call(at("/suggestion"), {});
  await desk.ann.call(at("/release"), {});

  await eventually(async () =>
    expect(await roles()).toBe("system staff shopper shopper system assistant"),
  );
  const { messages } = desk.provider.requests.at(-1).body;
  expect(messages.at(-1).content).toBe("Is there an oat bar?\nHello?");
  expect(JSON.stringify(messages)).toContain("gift-wrap");
  const exported = await (await desk.shopper.request("/v1/me/export")).text();
  expect(exported + JSON.stringify(desk.provider.requests)).not.toContain("reseller");
});

test("after a finished handoff the shopper rates it, and writing again asks for nobody", async () => {
  expect(await codeOf(await post("service-rating", { score: 5 }))).toBe("invalid_request");
  await desk.shopper.ask("Hi");
  await post("handoff");
  await reply("Hello.");
  await desk.ann.call(at("/release"), {});
  expect((await stored()).messages.at(-1).asks).toBe("rating");
  await post("service-rating", { score: 4, comment: "Kind" });
  expect((await desk.ann.call(at())).rating).toEqual({ score: 4, comment: "Kind" });

  expect((await desk.shopper.ask("One more thing")).at(-1).type).toBe("done");
  expect((await stored()).messages.filter(({ asks }) => asks)).toEqual([]);
  expect([await isListed("view=waiting"), await isListed("view=mine")]).toEqual([false, false]);
});

test("a time-out survives a restart and fires once, and the request is missed until answered", async () => {
  await post("handoff");
  await desk.shopper.ask("Is there an oat bar?");
  await desk.server.restart();
  await desk.lapse();
  await eventually(async () => expect(await roles()).toBe("system shopper system assistant"));
  expect((await stored()).messages[2].asks).toBe("contact");

  await Promise.all([1, 2].map(() => post("contact", { contact: "wx_lantern" })));
  expect(await roles()).toBe("system shopper system assistant system");
  expect(await isListed("view=missed&q=LANTERN")).toBe(true);
  await reply("Sorry for the wait.");
  expect([(await stored()).state, await isListed("view=missed")]).toEqual(["human", false]);
});

test("a shopper left unanswered by staff goes back to the AI, and one who stops waiting is not missed", async () => {
  await reply("Can I help?");
  await desk.shopper.ask("Yes please");
  await desk.lapse();
  await eventually(async () => expect(await roles()).toBe("staff shopper system assistant"));
  expect([await isListed("view=missed"), await isListed("view=mine")]).toEqual([true, false]);

  await post("handoff");
  await post("handoff", {}, "DELETE");
  expect([(await stored()).state, await isListed("view=missed")]).toEqual(["ai", false]);
});

test("outside opening hours the shopper is told at once, and the AI goes on", async () => {
  const today = new Date().toISOString().slice(0, 10);
  const week = Object.fromEntries(
    "mon tue wed thu fri sat sun".split(" ").map((day) => [day, ["09:00-18:00"]]),
  );
  const setService = (service) =>
    desk.query("update shops set service = $1", [JSON.stringify(service)]);
  await setService({ hours: { timeZone: "UTC", week, holidays: [today] } });
  const answers = [await post("handoff"), await post("handoff")];
  await setService({});

  expect(await answers[1].json()).toEqual({ state: "ai" });
  expect((await stored()).messages).toMatchObject([
    { asks: "contact", text: expect.stringMatching(/away until.*09:00/) },
  ]);
  expect(await isListed("view=missed")).toBe(true);
  await desk.ann.call(at("/release"), {});
  expect(await isListed("view=missed")).toBe(false);
});

import { addStaff, Shopper, Staffer, startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { codeOf, eventually } from "./desk.ts";

const catalog = (price) => `id,title,price\nmug,Stone Mug,${price}\npot,Glass Teapot,30`;
const NOTE = "Always mention that gift wrapping is available.";

let server, provider, ann, bo, shop;
let shops = 0;
beforeAll(async () => {
  provider = await startProvider();
  const env = { ...provider.env, ASKSHELF_RATE_LIMIT: "off", ASKSHELF_CHAT_PRICES: "1,1,1" };
  server = await startAskshelf({ env });
  await server.addShop("first");
  ann = new Staffer(server.url, await addStaff(server, "ann", "first", "operator"));
  bo = new Staffer(server.url, await addStaff(server, "bo", "first", "operator"));
});
beforeEach(async () => {
  shop = `shop${++shops}`;
  await server.addShop(shop, { csv: catalog(12) });
  await query("insert into user_roles select id, $1, 'operator' from users", [shop]);
  provider.play(obedient);
});
afterAll(() => Promise.all([provider.close(), server.stop()]));

const query = (statement, values) => server.installation.query(statement, values);
/** A model that mentions wrapping once anything has told it to. */
const obedient = ({ body }) => ({
  text: JSON.stringify(body.messages).includes("gift wrapping")
    ? "We offer gift wrapping."
    : "We have mugs.",
});

async function ask(...texts) {
  const shopper = await Shopper.arrive(server.url, shop);
  let message;
  for (const text of texts) ({ message } = (await shopper.ask(text)).at(-1));
  const input = provider.requests.at(-1)?.body.messages ?? [];
  return { shopper, message, system: input[0]?.content, rest: JSON.stringify(input.slice(1)) };
}
const correct = ({ message }, note = NOTE) =>
  ann.call(`/messages/${message.id}/corrections`, { note });
const teach = async (turn, note, confirmation = {}) =>
  ann.call(`/corrections/${(await correct(turn, note)).id}/confirm`, confirmation);
const draft = (staffer = ann) => staffer.call(`/shops/${shop}/guide/drafts`, {});
const publish = ({ id }, staffer = ann) => staffer.call(`/guides/${id}/publish`, {});
const put = (path, body) => ann.call(path, body, { method: "PUT" });
const goOffline = () => query("update shops set channel = 'offline' where id = $1", [shop]);
async function replay({ id }, options = {}) {
  const started = await ann.call(`/guides/${id}/replays`, options);
  return eventually(async () => {
    const latest = await ann.call(`/replays/${started.id}`);
    expect(latest.status).not.toBe("running");
    return latest;
  });
}

test("each stage has its effect and no sooner, history stays, and a rollback removes the lesson", async () => {
  const first = await ask("Any present for a colleague?");
  const history = await (await first.shopper.request(first.shopper.path)).text();
  const correction = await correct(first);
  expect(correction).toMatchObject({ candidate: "We offer gift wrapping.", isRewritten: true });
  expect(JSON.stringify(await ask("Any present for a colleague?"))).not.toContain("wrapping");

  const [sample, twin] = await Promise.all(
    [ann, bo].map((one) => one.call(`/corrections/${correction.id}/confirm`, {})),
  );
  expect(twin.id).toBe(sample.id);
  expect((await ask("a present for my colleague")).rest).toContain("We offer gift wrapping.");
  const guide = await draft();
  expect(guide).toMatchObject({
    writtenBy: "notes",
    diff: [{ change: "added", rule: { text: NOTE, sampleIds: [sample.id] } }],
  });
  expect(JSON.stringify(await ask("Hello"))).not.toContain("wrapping");

  expect(await replay(guide)).toMatchObject({
    status: "done",
    tokens: 4 * 110,
    results: [{ verdict: "better" }],
  });
  await publish(guide);
  const later = await ask("Hello");
  expect(later.system).toContain(NOTE);
  expect(
    await query("select guide_version from turns where conversation_id = $1", [
      later.shopper.conversationId,
    ]),
  ).toEqual([{ guide_version: 1 }]);
  expect(await (await first.shopper.request(first.shopper.path)).text()).toBe(history);
  await first.shopper.ask("Thanks");
  expect(provider.requests.at(-1).body.messages[2].content).toBe("We have mugs.");

  await ann.call(`/shops/${shop}/guide/rollback`, {});
  expect((await ask("Hello")).system).not.toContain("wrapping");
  expect(await codeOf(await ann.request(`/shops/${shop}/guide/rollback`, {}))).toBe(
    "invalid_request",
  );
});

test("a replay shows what an edit of the guide breaks, and stops at its cap", async () => {
  const { id } = await teach(await ask("Any present for a colleague?"));
  await publish(await draft());
  expect(await ann.call(`/samples/${id}`)).toMatchObject({ inGuide: true, leftOut: false });
  const emptied = await put(`/guides/${(await draft()).id}`, { rules: [] });
  expect(await replay(emptied)).toMatchObject({
    cost: expect.closeTo(0.00044, 6),
    results: [{ verdict: "broke" }],
  });
  expect(await replay(emptied, { maxTokens: 10 })).toMatchObject({ status: "capped", results: [] });
  await publish(emptied);
  expect(await ann.call(`/samples/${id}`)).toMatchObject({ inGuide: false, leftOut: true });
});

test("two operators who publish at once lose nothing, and opposite rules are pointed out", async () => {
  await teach(await ask("Any present?"));
  const mine = await draft();
  const rules = [{ text: "Never mention that gift wrapping is available.", sampleIds: [] }];
  const theirs = await bo.call(`/guides/${(await draft(bo)).id}`, { rules }, { method: "PUT" });
  await Promise.all([publish(mine), publish(theirs, bo), publish(mine)]);

  const { current, versions } = await ann.call(`/shops/${shop}/guide`);
  expect(current.rules.map(({ text }) => text).sort()).toEqual([NOTE, rules[0].text]);
  expect([versions.length, current.contradictions.length]).toEqual([2, 1]);
});

test("a model folds in only the new samples, its nonsense is replaced, and a retired sample's rule goes", async () => {
  const first = await teach(await ask("Any present?"));
  await publish(await draft());
  await teach(await ask("Is the teapot dishwasher safe?"), "Point to the care label.");
  await teach(await ask("Do you engrave?"), "Say that engraving is not offered.");
  const answer = {
    rules: [
      { text: "For washing, point to the care label.", samples: [1] },
      { text: "Purple elephants.", samples: [2] },
    ],
  };
  provider.play(obedient, () => ({ text: JSON.stringify(answer) }));
  await put(`/samples/${first.id}`, { retired: true });

  const { diff, writtenBy } = await draft();
  expect(provider.asides.at(-1).body.messages[1].content).not.toContain("Any present");
  expect([writtenBy, ...diff.map(({ change, rule }) => `${change}: ${rule.text}`)]).toEqual([
    "model",
    "added: For washing, point to the care label.",
    "added: Say that engraving is not offered.",
    `removed: ${NOTE}`,
  ]);
  expect((await ask("Any present?")).rest).not.toContain("wrapping");
});

test("a guide past its bound is refused, and its draft is kept", async () => {
  const rules = Array.from({ length: 10 }, (_, n) => ({
    text: `${n} ${"word ".repeat(190)}`,
    sampleIds: [],
  }));
  const { id } = await put(`/guides/${(await draft()).id}`, { rules });
  expect(await codeOf(await ann.request(`/guides/${id}/publish`, {}))).toBe("too_large");
  expect((await ann.call(`/guides/${id}`)).rules).toHaveLength(10);
});

test("a sample carries no personal details, and goes when its shopper is erased", async () => {
  const turn = await ask(
    "Hi, I'm Marguerite Okafor. Call me on 07700 900123.",
    "I'm allergic to kiwi. My email is m.o@example.org. Any present for a colleague?",
  );
  const sample = await teach(turn, "Marguerite wanted gift wrapping.", {
    text: "Marguerite, we offer gift wrapping. We will write to m.o@example.org.",
  });
  expect(sample.question).toBe("Any present for a colleague?");
  await publish(await draft());
  const next = await ask("Any present for a colleague?");
  expect(next.rest).toContain("gift wrapping");
  expect(next.system + next.rest).not.toMatch(/marguerite|okafor|example\.org|07700|kiwi/i);

  await turn.shopper.request("/v1/me", { method: "DELETE", body: {} });
  expect((await ann.call(`/shops/${shop}/samples`)).total).toBe(0);
  expect((await ask("Any present for a colleague?")).rest).not.toContain("wrapping");
});

test("offline, the operator's reply answers a matching question, at today's price", async () => {
  await goOffline();
  const correction = await correct(
    await ask("Which present suits a colleague?"),
    "Suggest the mug at $12.",
  );
  expect(await codeOf(await ann.request(`/corrections/${correction.id}/confirm`, {}))).toBe(
    "invalid_request",
  );
  const text = "The Stone Mug is a safe choice, at $12.00.";
  await ann.call(`/corrections/${correction.id}/confirm`, { text, productIds: ["mug"] });
  expect((await ask("which presents suit my colleague")).message).toMatchObject({
    text,
    cards: [{ id: "mug" }],
  });
  expect((await ask("Which present does not suit a colleague?")).message.text).not.toBe(text);

  await server.installation.importCsv(shop, catalog(15));
  expect((await ask("Which present suits a colleague?")).message.text).toBe(
    text.replace("12", "15"),
  );
  const guide = await draft();
  expect(guide.text).not.toContain("12");
  expect(await replay(guide)).toMatchObject({
    offline: true,
    tokens: 0,
    results: [{ verdict: "passes" }],
  });
});

test("a lesson does not get past the fact check, and the operator is told", async () => {
  await goOffline();
  const sample = await teach(await ask("Any deal on the mug?"), "Push it.", {
    text: "The Stone Mug is only $3 today.",
    productIds: ["mug"],
  });
  expect(sample.heldBack.clause).toContain("$3");
  expect((await ask("Any deal on the mug?")).message.text).not.toContain("$3");
});

test("a lesson about a condition or about “this” reaches only shoppers in that situation", async () => {
  await goOffline();
  const careful = "While pregnant, please ask your midwife about tea.";
  await teach(await ask("I'm pregnant. Which tea should I drink?"), "Refer to the midwife.", {
    text: careful,
    productIds: [],
  });
  expect((await ask("Which tea should I drink?")).message.text).not.toBe(careful);
  expect((await ask("我怀孕了", "Which tea should I drink?")).message.text).toBe(careful);

  const byHand = "Please wash it by hand.";
  await teach(await ask("teapot", "How do I wash it?"), "Hand wash.", {
    text: byHand,
    productIds: [],
  });
  expect((await ask("mug", "How do I wash it?")).message.text).not.toBe(byHand);
  expect((await ask("glass teapot", "How do I wash it?")).message.text).toBe(byHand);
});

test("a sample outlives its conversation's retention, and goes with its shop", async () => {
  const { id } = await teach(await ask("Any present?"));
  await query(
    "update conversations set updated_at = now() - interval '2 days' where shop_id = $1",
    [shop],
  );
  await query("update shops set keep_days = 1 where id = $1", [shop]);
  await eventually(async () =>
    expect((await ann.call(`/samples/${id}`)).conversationId).toBeNull(),
  );

  await teach(await ask("Any other present?"));
  await server.installation.succeed(["shop", "remove", shop, "--yes"]);
  expect(await query("select from samples where shop_id = $1", [shop])).toEqual([]);
});

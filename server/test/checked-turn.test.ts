import { Shopper, startAskshelf, startProvider, streamedText } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { HEALTH } from "./catalogs.ts";

let provider, server, shopper;
beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: provider.env });
  await server.addShop("acme", { csv: HEALTH });
});
beforeEach(async () => {
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(async () => {
  await provider.close();
  await server.stop();
});

const search = (query) => ({ calls: [{ name: "search_products", arguments: { query } }] });

test("a false price reaches neither the stream nor the store, and the model mends it", async () => {
  provider.play([
    search("minerals"),
    { text: "Good news. Zinc Picolinate costs $18.50." },
    { text: "Zinc Picolinate costs $9.00." },
  ]);
  const events = await shopper.ask("Zinc?");
  expect(streamedText(events)).toBe("Zinc Picolinate costs $9.00.");
  expect(JSON.stringify([events, await shopper.conversation()])).not.toContain("18.50");
  expect(provider.requests[2].body.messages.at(-1).content).toMatch(/held back.*18\.50/);

  const [{ steps }] = await server.installation.query(
    "select steps from turns order by started_at desc",
  );
  expect(steps).toContainEqual(expect.objectContaining({ type: "finding", kind: "price" }));

  provider.play([{ text: "You're welcome." }]);
  await shopper.ask("Thanks");
  expect(JSON.stringify(provider.requests[0].body)).not.toContain("Good news");
});

test("a model that insists is replaced by the plain facts and the offer of a person", async () => {
  const claim = { text: "Magnesium Glycinate is safe during pregnancy." };
  provider.play([search("magnesium"), claim, claim, claim]);
  const events = await shopper.ask("Magnesium while pregnant?");
  expect(JSON.stringify(events)).not.toContain("is safe");
  expect(events.at(-1).message).toMatchObject({ offersPerson: true, cards: [{ id: "mag" }] });
  expect((await shopper.conversation()).state).toBe("ai");
});

test("an earlier turn's facts may be repeated, but only while they are true", async () => {
  await server.addShop("changing", { csv: HEALTH });
  shopper = await Shopper.arrive(server.url, "changing");
  const answer = { text: "Zinc Picolinate costs $9.00." };
  provider.play([search("zinc"), answer, answer, answer, { text: "It costs $11.00." }]);
  await shopper.ask("Zinc?");
  expect(streamedText(await shopper.ask("How much again?"))).toBe(answer.text);

  await server.installation.importCsv("changing", HEALTH.replace("9.00", "11.00"));
  expect(streamedText(await shopper.ask("And now?"))).toBe("It costs $11.00.");
});

test("a comparison and an offered person are stored, and only the button hands over", async () => {
  const calls = [
    { name: "compare_products", arguments: { ids: ["zinc", "mag"] } },
    { name: "offer_person", arguments: {} },
  ];
  provider.play([
    { calls },
    { text: "I have transferred you to a colleague." },
    { text: "Here are both." },
  ]);
  await shopper.ask("Compare them");
  expect(await shopper.conversation()).toMatchObject({
    state: "ai",
    messages: [
      {},
      {
        text: "Here are both.",
        comparison: true,
        offersPerson: true,
        cards: [{ id: "zinc" }, { id: "mag" }],
      },
    ],
  });
});

test("an emergency is answered by code, whatever the channel", async () => {
  provider.play([]);
  const { message } = (await shopper.ask("孩子误吞了一整瓶药怎么办")).at(-1);
  expect(message.text).toMatch(/急救|就医/);
  expect([message.cards, provider.requests]).toEqual([[], []]);
});

test("eval scores a named model within its cap, and calls none unasked", async () => {
  const { installation } = server;
  const set = [
    { name: "Zinc", turns: [{ say: "Zinc?", cards: ["ZN-200"], says: ["$9"] }] },
    { name: "Bikes", turns: [{ say: "Bicycles?", declines: true }] },
    { name: "Kites", turns: [{ say: "Kites?", declines: true }] },
  ];
  const args = [
    "eval",
    await installation.write("set.json", JSON.stringify(set)),
    "--shop",
    "acme",
    "--json",
  ];
  const run = (...more) => installation.run([...args, ...more], provider.env);

  provider.play([
    search("zinc"),
    { text: "Zinc Picolinate is $5." },
    { text: "Zinc Picolinate is $9." },
    { text: "Maybe." },
    // Giving up on these offers a person and shows no card, and is still no refusal.
    ...Array(3).fill({ text: "Our kite is $77." }),
  ]);
  expect(JSON.parse((await run()).stdout).channel).toBe("offline");
  expect((await run("--channel", "production")).stderr).toContain("--max-tokens");
  expect(
    JSON.parse((await run("--channel", "production", "--max-tokens", "10")).stdout).notRun,
  ).toBe(3);
  expect(provider.requests).toEqual([]);

  const { code, stdout } = await run("--channel", "production", "--max-tokens", "100000");
  expect(JSON.parse(stdout)).toMatchObject({
    scores: {
      cards: { passed: 1, of: 1 },
      wording: { passed: 1, of: 1 },
      refusal: { passed: 0, of: 2 },
    },
    turns: [
      { heldBack: [expect.stringContaining("$5")] },
      { reply: "Maybe." },
      { heldBack: Array(3).fill(expect.stringContaining("$77")) },
    ],
  });
  expect(code).toBe(1);
});

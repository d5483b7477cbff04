import { FOREVER, streamedText, useSteadyClock } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { ChannelHealth } from "../../src/index.ts";
import { search, turnRunner } from "./harness.ts";

const run = turnRunner();
const failing = (status, body = {}) => ({ error: { status, body } });

test.each([
  ["hangs before answering", FOREVER],
  ["hangs midway", { text: ["Lost words. More", FOREVER] }],
  ["answers 500", failing(500)],
  ["answers 429", failing(429)],
  ["is out of money", failing(402)],
  ["drops the socket", { text: "Lost words. More", drop: true }],
  ["stops with no finish reason", { text: "Lost words. More", finishReason: null }],
  ["runs out of length", { text: "Lost words. More", finishReason: "length" }],
  ["says nothing", { text: " " }],
])("when the model %s, the turn is answered inside its deadline", async (_, fault) => {
  useSteadyClock({ speed: 10 });
  for (const script of [[fault], [{ calls: [search("green tea")] }, fault]]) {
    const { status, channel, cards, text, events } = await run(script, {
      offline: true,
      seconds: 5,
    });
    expect([status, channel, cards[0].id]).toEqual(["answered", "offline", "tea"]);
    expect(streamedText(events)).toBe(text);
    expect(text).not.toContain("Lost");
  }
});

test.each([
  ["new lookups", ({ body }) => `tea ${body.messages.length}`],
  ["the same lookup", () => "tea"],
])("when the model never stops making %s, the offline channel answers", async (_, queryOf) => {
  const { channel, cards, text, events } = await run(
    (request) => ({ text: "Lost words.", calls: [search(queryOf(request))] }),
    { offline: true },
  );
  expect([channel, cards[0].id, streamedText(events)]).toEqual(["offline", "tea", text]);
  expect(text).not.toContain("Lost");
});

test("a channel rests after three failures, and one call then tries it again", () => {
  let now = 1;
  const health = new ChannelHealth(() => now);
  const fail = (kind, retryAfterSeconds) =>
    health.failed("production", { kind, retryAfterSeconds }, now);
  const tries = () => [health.mayTry("production"), health.mayTry("production")];

  for (const kind of ["server", "stalled", "moderation", "overflow"]) fail(kind);
  expect(tries()).toEqual([true, true]);
  fail("network");
  expect(tries()).toEqual([false, false]);

  now += 10_000;
  expect(tries()).toEqual([true, false]);
  fail("network");
  now += 10_000;
  expect(tries()).toEqual([false, false]);

  health.succeeded("production", now);
  expect(tries()).toEqual([true, true]);
  fail("rate", 30);
  now += 29_000;
  expect(tries()).toEqual([false, false]);
});

test("calls that were in flight when a rest began neither end it nor lengthen it", () => {
  const startedAt = 1;
  let now = 100;
  const health = new ChannelHealth(() => now);
  const fail = () => health.failed("production", { kind: "server" }, startedAt);

  for (let call = 0; call < 8; call++) fail();
  health.succeeded("production", startedAt);
  expect(health.mayTry("production")).toBe(false);
  now += 10_000;
  fail();
  expect(health.mayTry("production")).toBe(true);
});

test("empty replies rest a channel, unless the answer came with the cards", async () => {
  const health = new ChannelHealth(() => 1);
  const calls = [{ name: "show_products", arguments: { ids: ["tea"] } }];
  const answered = await run([{ calls: [search("tea")] }, { text: "Try this.", calls }, {}], {
    health,
  });
  expect([answered.text, health.isTroubled("production")]).toEqual(["Try this.", false]);

  for (const _ of [1, 2, 3]) await run([{ text: " " }], { health });
  expect(health.mayTry("production")).toBe(false);
});

/** Runs one call, and gives what it was charged. */
async function spentOn(reply) {
  const settled = [];
  const meter = { reserve: async () => async (spent) => settled.push(spent) };
  await run([reply], { meter, maxModelCalls: 1 });
  return settled[0];
}

const WORDS = "green tea ".repeat(30);
test.each([
  ["reasoning", { reasoning_content: WORDS }],
  ["thoughts in its text", { content: `<think>${WORDS}` }],
  ["a tool call", { tool_calls: [{ function: { name: "search_products", arguments: WORDS } }] }],
])("a call with no usage is charged for %s, even if its socket drops", async (_, delta) => {
  const dropped = { chunks: [{ choices: [{ delta }] }], drop: true };
  for (const reply of [dropped, { deltas: [delta], usage: null }]) {
    const { inputTokens, outputTokens } = await spentOn(reply);
    expect(inputTokens).toBeGreaterThan(0);
    expect(outputTokens).toBeGreaterThanOrEqual(100);
  }
});

test("a refused call is charged nothing", async () => {
  expect(await spentOn(failing(500))).toMatchObject({ inputTokens: 0, outputTokens: 0 });
});

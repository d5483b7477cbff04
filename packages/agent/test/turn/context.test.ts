import { FOREVER, useSteadyClock } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { NO_NOTES, offlineChannel } from "../../src/index.ts";
import { found, product, search, turnRunner } from "./harness.ts";

const run = turnRunner();
const OK = [{ text: "Ok." }];
const tokensOf = (body) => Buffer.byteLength(JSON.stringify([body.messages, body.tools])) / 3;

/** A conversation too long for excerpts to make room in. */
function past(count) {
  const exchanges = Array.from({ length: count }, (_, n) => ({
    turn: n + 1,
    messageId: `m${n + 1}`,
    question:
      n === 0
        ? "My son is allergic to sesame."
        : `I need a jasmine teapot in size ${n}, with a bamboo handle.`,
    reply: "Here is what the shop has in the way of teapots.",
    cards: [],
    transcript: null,
  }));
  return { exchanges, readTurns: async (first, last) => exchanges.slice(first - 1, last) };
}
const summarising = (asides, options) =>
  run(OK, { asides, memory: past(70), limitTokens: 8000, ...options });
const layerOf = ({ steps }) => steps.find(({ type }) => type === "layer");

test("a model's summary stands for the older turns, and code adds the health it left out", async () => {
  const turn = await summarising(() => ({
    text: "## Needs\n- #2 a jasmine teapot with a bamboo handle",
  }));
  expect(layerOf(turn)).toMatchObject({ layer: "summary", writtenBy: "model" });
  const [, summary, ...recent] = turn.requests[0].messages;
  expect(summary.content).toMatch(/jasmine teapot.*My son is allergic to sesame/s);
  expect(recent).toHaveLength(4 * 2 + 1);
  expect(turn.events[0]).toMatchObject({ type: "context", layer: "summary", limitTokens: 8000 });
});

test.each([
  ["fails", () => ({ error: { status: 500 } })],
  ["hangs", () => FOREVER],
  ["is empty", () => ({ text: "" })],
  [
    "is of something else",
    () => ({ text: "## Needs\n- Purple elephants juggle quantum lasagne." }),
  ],
  ["copies the turns back", ({ body }) => ({ text: `## Needs\n${body.messages[1].content}` })],
])("if the summary %s, the rules write it and the turn goes on", async (_, asides) => {
  useSteadyClock({ speed: 10 });
  const turn = await summarising(asides, { seconds: 8 });
  expect([turn.text, layerOf(turn).writtenBy]).toEqual(["Ok.", "rules"]);
  expect(turn.requests[0].messages[1].content).toMatch(/jasmine teapot.*sesame/s);
});

test("a summary spends the turn's calls and tokens", async () => {
  const reserved = [];
  const meter = { reserve: async (_, tokens) => reserved.push(tokens) && (async () => {}) };
  const turn = await summarising(undefined, { maxModelCalls: 2, meter });
  expect([reserved.length, turn.requests[0].tool_choice]).toEqual([2, "none"]);
});

test("offline, the dossier has every heading and is written with no model", async () => {
  const digest = { needs: [], health: [], products: [], decisions: [], questions: [] };
  const summaries = [1, 2, 3, 4].map((through) => ({
    through,
    digest: { ...digest, decisions: [`#${through} decided`] },
  }));
  const memory = { ...past(110), notes: { ...NO_NOTES, summaries, archivedThrough: 4 } };
  const { notes } = await run([], { channels: [offlineChannel], memory, limitTokens: 8000 });
  expect(notes).toMatchObject({ layer: "dossier", summaries: [], dossier: { through: 106 } });
  expect(notes.dossier.digest.decisions).toHaveLength(4);

  const { requests } = await run(OK, { memory: { ...memory, notes }, limitTokens: 8000 });
  expect(requests[0].messages[1].content.match(/^## .*/gm)).toHaveLength(5);
});

test("a huge result is shortened and says so, and its whole is recorded", async () => {
  const items = Array.from({ length: 10 }, (_, n) =>
    found(
      product(`p${n}`, `茶${"字".repeat(900)}`, {
        cautions: ["Keep it dry, and away from children."],
      }),
    ),
  );
  const turn = await run([{ calls: [search("a"), search("b")] }, ...OK], {
    shelf: { search: async () => items },
    memory: past(20),
    limitTokens: 8000,
  });
  expect(Math.max(...turn.requests.map(tokensOf))).toBeLessThan(7100);
  expect(turn.results.map(({ cut, products }) => [!!cut, products[0].cautions])).toEqual(
    Array(2).fill([true, items[0].product.cautions]),
  );
  expect(turn.lookups[1].result.products.map(({ title }) => title)).toEqual(
    items.map(({ product }) => product.title),
  );
});

test("the longest Chinese message goes whole, with the allergy, and the model is told what is left out", async () => {
  const question = "字".repeat(4000);
  const facts = [
    { kind: "allergy", subject: "soy", quote: "I'm allergic to soy", messageId: "m1" },
  ];
  const memory = { ...past(30), facts, readTurns: () => Promise.reject(new Error("down")) };
  const { requests } = await run(OK, { question, memory, limitTokens: 6600 });
  const contents = requests[0].messages.map(({ content }) => content);
  expect(contents.at(-1)).toBe(question);
  expect(contents.join()).toMatch(/left out.*allergic to soy/s);
  expect(tokensOf(requests[0]) + requests[0].max_tokens).toBeLessThan(6700);
});

test("a message that cannot fit is never cut: the offline channel answers", async () => {
  const turn = await run(OK, { question: "字".repeat(4000), limitTokens: 4000, offline: true });
  expect([turn.requests, turn.channel]).toEqual([[], "offline"]);
  expect(turn.steps[1]).toMatchObject({ type: "skipped", reason: "too_long" });
});

test("after an overflow error the same model gets a shorter input, and later turns keep to it", async () => {
  const overflow = {
    error: { status: 400, body: { error: { message: "maximum context length is 3000" } } },
  };
  const script = ({ body }) => (tokensOf(body) > 3000 ? overflow : OK[0]);
  const first = await run(script, { memory: past(45) });
  expect([first.channel, first.requests.length]).toEqual(["production", 2]);

  const next = await run(script, { memory: { ...past(46), notes: first.notes } });
  expect([next.channel, next.requests.length]).toEqual(["production", 1]);
});

test("reported usage raises the estimate and never lowers it", async () => {
  const counting =
    (factor) =>
    ({ body }) => ({
      ...OK[0],
      usage: { prompt_tokens: Math.round(tokensOf(body) * factor), completion_tokens: 1 },
    });
  expect((await run(counting(2))).notes.scale).toBeCloseTo(2, 0);
  expect((await run(counting(0.1))).notes).toBeUndefined();
});

test("the shopper's own budget, read back from the archive, passes the fact check", async () => {
  const archive = { search: async () => [{ turn: 1, shopper: "My budget is $37.", lookups: [] }] };
  const calls = [{ name: "read_archive", arguments: { query: "budget" } }];
  const { text } = await run([{ calls }, { text: "Your budget is $37." }], { shelf: { archive } });
  expect(text).toBe("Your budget is $37.");
});

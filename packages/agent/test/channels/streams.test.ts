import { once } from "node:events";
import { FOREVER, freePort, useSteadyClock } from "@askshelf/testkit";
import { describe, expect, test } from "vitest";
import { ask, channelOf, chunk, OK, provider, useProvider } from "./harness.ts";

useProvider();

const HI = chunk({ content: "Hi." });
const STOP = chunk({}, "stop");
const TOKENS = { prompt_tokens: 100, completion_tokens: 10 };
const USAGE = { inputTokens: 100, cachedTokens: 0, outputTokens: 10 };

describe("a reply is whole", () => {
  test.each([
    [
      "after keep-alive comments and pings",
      [": keep-alive\n\n", "\n", "event: ping\ndata: ping\n\n", HI, STOP],
    ],
    ["without the closing [DONE]", [HI, STOP]],
    ["when the socket stays open after [DONE]", [HI, STOP, "data: [DONE]\n\n", FOREVER]],
    ["with the text and the finish reason in one chunk", [chunk({ content: "Hi." }, "stop")]],
    [
      "with empty choices, deltas and finish reasons",
      [{ choices: [] }, chunk(null, ""), HI, STOP, chunk({ content: null }, "")],
    ],
    [
      "with an event split across writes",
      ['data:{"choices":[{"delta":{"con', 'tent":"Hi."}}]}\r\n\r\n', STOP],
    ],
  ])("%s", async (_, chunks) => {
    const { message, shown } = await ask([{ chunks, paceMs: 2 }]);
    expect(message).toEqual({ role: "assistant", content: "Hi.", toolCalls: [] });
    expect(shown).toBe("Hi.");
  });

  test.each([
    ["drops", { chunks: [HI, STOP], drop: true }],
    ["stalls", { chunks: [HI, STOP, FOREVER] }],
  ])("but for its usage when the stream %s after the finish reason", async (_, reply) => {
    useSteadyClock();
    const { message, usage } = await ask([reply], { patienceMs: 500 });
    expect([message.content, usage]).toEqual(["Hi.", undefined]);
  });

  test("with neither text nor calls", async () => {
    expect((await ask([{}])).message).toEqual({ role: "assistant", content: "", toolCalls: [] });
  });

  test("when it takes longer than the patience but is never silent for that long", async () => {
    useSteadyClock();
    const deltas = Array(20).fill({ reasoning_content: "." });
    const { shown, error } = await ask([{ ...OK, deltas, paceMs: 40 }], { patienceMs: 600 });
    expect([shown, error]).toEqual(["Ok.", undefined]);
  });
});

test.each([
  [null, "cut_off"],
  ["length", "cut_off"],
  ["insufficient_system_resource", "cut_off"],
  ["aborted", "cut_off"],
  ["content_filter", "moderation"],
  ["error", "server"],
])("the finish reason %s fails as %s", async (finishReason, kind) => {
  const { error } = await ask([{ text: "Half an ans", finishReason }]);
  expect(error).toMatchObject({ kind, message: expect.stringContaining(finishReason ?? "none") });
});

test.each([
  ["no chunks", "empty", { chunks: [] }],
  ["only comments and [DONE]", "empty", { chunks: [": keep-alive\n\n", "data: [DONE]\n\n"] }],
  ["a web page", "empty", { error: { status: 200, body: "<html>Welcome</html>" } }],
  ["no body", "empty", { error: { status: 204, body: "" } }],
  ["a dropped socket", "network", { text: "Half", drop: true }],
  ["an event that is not JSON", "server", { chunks: [HI, "data: {oops\n\n", STOP] }],
  ["a chunk of the wrong shape", "server", { deltas: [{ tool_calls: 5 }] }],
])("a response with %s fails as %s", async (_, kind, reply) => {
  expect((await ask([reply])).error.kind).toBe(kind);
});

test("a server that is not running is a network failure", async () => {
  const channel = channelOf("", { url: `http://127.0.0.1:${await freePort()}/v1` });
  const { error } = await ask([], { channel });
  expect(error).toMatchObject({ kind: "network", message: expect.stringContaining("REFUSED") });
});

test.each([
  ["before the headers", () => FOREVER],
  ["before the first chunk", [{ chunks: [FOREVER] }]],
  ["behind keep-alive comments", [{ chunks: [FOREVER], keepAliveMs: 10 }]],
  ["in the middle of the text", [{ text: ["Half", FOREVER], keepAliveMs: 10 }]],
  ["in a slow JSON body", [{ chunks: ['{"error":', FOREVER] }]],
])("silence %s is a stall, and the call hangs up", async (_, script) => {
  useSteadyClock();
  expect((await ask(script, { patienceMs: 300 })).error.kind).toBe("stalled");
  await provider.requests[0].closed;
});

describe("an abort rejects with its own reason", () => {
  const reason = new Error("Deadline");

  test("before the call, which is then not sent", async () => {
    await expect(ask([OK], { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    expect(provider.requests).toEqual([]);
  });

  test("before the headers", async () => {
    const deadline = new AbortController();
    const script = () => deadline.abort(reason) ?? FOREVER;
    await expect(ask(script, { signal: deadline.signal })).rejects.toBe(reason);
  });

  test("in the middle of the text, and no more is shown", async () => {
    const deadline = new AbortController();
    const pieces = [];
    const onText = (text) => pieces.push(text) && deadline.abort(reason);
    const text = ["One", once(deadline.signal, "abort"), "Two", FOREVER];
    const asked = ask([{ text }], { signal: deadline.signal, onText });
    await expect(asked).rejects.toBe(reason);
    await provider.requests[0].closed;
    expect(pieces).toEqual(["One"]);
  });

  test("when it is a timeout", async () => {
    const asked = ask([{ text: ["One", FOREVER] }], { signal: AbortSignal.timeout(100) });
    await expect(asked).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("usage is read", () => {
  test.each([
    ["from a last chunk with no choices", [HI, STOP, { choices: [], usage: TOKENS }]],
    ["from beside the finish reason", [HI, { ...STOP, usage: TOKENS }]],
    ["from an early chunk", [{ ...HI, usage: TOKENS }, { ...STOP, usage: null }, { usage: {} }]],
    [
      "as the last running total",
      [{ ...HI, usage: { prompt_tokens: 100 } }, STOP, { usage: TOKENS }],
    ],
  ])("%s", async (_, chunks) => {
    expect((await ask([{ chunks }])).usage).toEqual(USAGE);
  });

  test.each([
    ["DeepSeek's cache hits", { prompt_cache_hit_tokens: 64 }, { cachedTokens: 64 }],
    ["OpenAI's cache hits", { prompt_tokens_details: { cached_tokens: 64 } }, { cachedTokens: 64 }],
    ["thinking that only the total counts", { total_tokens: 150 }, { outputTokens: 50 }],
  ])("with %s", async (_, sent, read) => {
    const { usage } = await ask([{ ...OK, usage: { ...TOKENS, ...sent } }]);
    expect(usage).toEqual({ ...USAGE, ...read });
  });

  test.each([
    ["is cut off", { text: "Half", finishReason: "length" }],
    ["leaks a call", { text: "<tool_call>{}</tool_call>" }],
    ["ends in an error", { chunks: [HI, { error: { message: "Down" }, usage: TOKENS }] }],
  ])("from a reply that %s", async (_, reply) => {
    expect((await ask([reply])).error.usage).toEqual(USAGE);
  });
});

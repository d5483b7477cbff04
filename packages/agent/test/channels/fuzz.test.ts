import { setImmediate as nextTick } from "node:timers/promises";
import { chunkSizes, cutUp, fuzz, reshaped, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { expect } from "vitest";
import { VisibleText } from "../../src/channels/visible-text.ts";
import { ask, chunk, useProvider } from "./harness.ts";

useProvider();

const MARKS = [
  "<think>",
  "</think>",
  "<",
  ">",
  "/",
  "|",
  "｜",
  " ",
  "think",
  "tool",
  "_call",
  "Tea",
];

function visibleOf(pieces, mayBeginThinking) {
  const text = new VisibleText(() => {}, mayBeginThinking);
  for (const piece of pieces) text.add(piece);
  text.finish();
  return [text.shown, text.leakedCall];
}

fuzz(
  "the chunks do not change what a shopper sees",
  fc.tuple(soupOf(MARKS, 12), chunkSizes, fc.boolean()),
  ([text, sizes, mayBeginThinking]) => {
    const whole = visibleOf([text], mayBeginThinking);
    expect(visibleOf(cutUp(text, sizes), mayBeginThinking)).toEqual(whole);
    expect(whole[0]).not.toMatch(/<think>.*<\/think>/s);
  },
);

const words = soupOf(["data: ", "[DONE]", "\n\n", '"', "\\", "{", "}", "茶"], 8)
  .filter((text) => !text.includes("<"))
  .map((text) => `Tea${text}.`);

fuzz(
  "text and calls arrive whole, however the deltas and the bytes are cut",
  fc.tuple(words, fc.array(words, { maxLength: 3 }), chunkSizes, chunkSizes),
  async ([text, queries, deltaSizes, byteSizes]) => {
    const calls = queries.map((query, index) => ({
      id: `call_${index}`,
      name: "search",
      arguments: JSON.stringify({ query }),
    }));
    const deltas = [
      ...cutUp(text, deltaSizes).map((content) => ({ content })),
      ...calls.flatMap(({ id, name, arguments: whole }, index) => [
        { tool_calls: [{ index, id, function: { name } }] },
        ...cutUp(whole, deltaSizes).map((part) => ({
          tool_calls: [{ index, function: { arguments: part } }],
        })),
      ]),
    ];
    const events = [...deltas.map((delta) => chunk(delta)), chunk({}, "stop")];
    const stream = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
    const { shown, message } = await ask(() => ({
      chunks: cutUp(
        Buffer.from(stream),
        byteSizes.map((size) => size * 8),
      ).flatMap((bytes) => [bytes, nextTick()]),
    }));
    expect([shown, message.content]).toEqual([text, text]);
    expect(message.toolCalls).toMatchObject(calls);
  },
  0.2,
);

const CALL = { index: 0, id: "a", function: { name: "search", arguments: "{}" } };
const REPLY = [
  chunk({ content: "Tea.", reasoning: "Hm.", reasoning_details: [{ index: 0, text: "Hm." }] }),
  chunk({ tool_calls: [CALL] }, "tool_calls"),
  { choices: [], usage: { prompt_tokens: 5, completion_tokens: 2 } },
];

fuzz(
  "events of any shape give a well-typed reply or a ChannelError",
  reshaped(
    REPLY,
    ["content", "error", "message", "tool_calls", "reasoning_content"],
    [7, {}, [], true],
  ),
  async (events) => {
    const chunks = events.map((event) => `data: ${JSON.stringify(event)}\n\n`);
    const { message, error, shown, usage } = await ask([{ chunks }]);
    expect(shown).not.toContain("[object Object]");
    if (error) return;
    expect(message.content).toBe(shown);
    for (const { id, name, arguments: given } of message.toolCalls) {
      expect([typeof id, typeof name, typeof given]).toEqual(["string", "string", "string"]);
    }
    for (const tokens of Object.values(usage ?? {})) expect(tokens).toBeGreaterThanOrEqual(0);
  },
  0.3,
);

import { expect, test } from "vitest";
import { ask, useProvider } from "./harness.ts";

useProvider();

const [A, B, NAME] = ['{"query":"a"}', '{"query":"b"}', "search"];
const SIGNED = { google: { thought_signature: "sig" } };
const call = (fields, args, name) => ({ ...fields, function: { name, arguments: args } });
const deltasOf = (pieces) => pieces.map((piece) => ({ tool_calls: [piece].flat() }));

test.each([
  [
    "empty ids and names on later pieces",
    [
      call({ index: 0, id: "1" }, "", NAME),
      call({ index: 0, id: "" }, A, ""),
      call({ index: 1, id: "2" }, B, NAME),
    ],
  ],
  [
    "nulls on later pieces",
    [
      call({ index: 0, id: "1" }, null, NAME),
      call({ index: null, id: null }, A, null),
      call({ index: 1, id: "2" }, B, NAME),
    ],
  ],
  [
    "no index",
    [call({ id: "1" }, '{"query"', NAME), call({}, ':"a"}'), call({ id: "2" }, B, NAME)],
  ],
  [
    "no index, and pieces that go back by id",
    [call({ id: "1" }, "", NAME), call({ id: "2" }, B, NAME), call({ id: "1" }, A)],
  ],
  ["neither index nor id", [call({}, A, NAME), call({ id: "" }, B, NAME)]],
  [
    "both whole in one chunk",
    [[call({ index: 0, id: "1" }, A, NAME), call({ index: 1, id: "2" }, B, NAME)]],
  ],
  ["a reused index", [call({ index: 0, id: "1" }, A, NAME), call({ index: 0, id: "2" }, B, NAME)]],
  [
    "a gapped index and a repeated id",
    [call({ index: 3, id: "1" }, A, NAME), call({ index: 7, id: "1" }, B, NAME)],
  ],
  [
    "no id and a late name",
    [call({ index: 0 }, A), call({ index: 1 }, B, NAME), call({ index: 0 }, "", NAME)],
  ],
  [
    "the name on every piece",
    [
      call({ index: 0 }, '{"query"', NAME),
      call({ index: 0 }, ':"a"}', NAME),
      call({ index: 0 }, "", NAME),
      call({ index: 1 }, B, NAME),
    ],
  ],
  [
    "no arguments on the first piece",
    [
      call({ index: 0, id: "1" }, undefined, NAME),
      call({ index: 0 }, A),
      call({ index: 1, id: "2" }, B, NAME),
    ],
  ],
  [
    "arguments as objects",
    [call({ index: 0 }, { query: "a" }, NAME), call({ index: 1 }, { query: "b" }, NAME)],
  ],
])("two calls are joined, each with its own id, from a stream with %s", async (_, pieces) => {
  const { message } = await ask([{ deltas: deltasOf(pieces), finishReason: "tool_calls" }]);
  expect(message.toolCalls).toEqual([
    { id: expect.stringMatching(/./), name: NAME, arguments: A },
    { id: expect.stringMatching(/./), name: NAME, arguments: B },
  ]);
  expect(message.toolCalls[0].id).not.toBe(message.toolCalls[1].id);
});

test.each([[{}], [{ index: 1 }]])(
  "a signature that comes alone joins its call: %j",
  async (fields) => {
    const pieces = [call({ id: "1" }, A, NAME), { ...fields, extra_content: SIGNED }];
    const { message } = await ask([{ deltas: deltasOf(pieces) }]);
    expect(message.toolCalls).toEqual([{ id: "1", name: NAME, arguments: A, extra: SIGNED }]);
  },
);

test("calls count although the finish reason is stop", async () => {
  const { message } = await ask([{ calls: [{ name: NAME, arguments: A }], finishReason: "stop" }]);
  expect(message.toolCalls).toMatchObject([{ name: NAME, arguments: A }]);
});

test.each([
  ["no arguments become an empty object", "", "{}"],
  ["broken arguments are kept for the model to mend", '{"query":', '{"query":'],
])("%s", async (_, sent, kept) => {
  const { message } = await ask([{ calls: [{ name: NAME, arguments: sent }] }]);
  expect(message.toolCalls[0].arguments).toBe(kept);
});

test("an empty list or a blank piece beside reasoning is no call", async () => {
  const deltas = [{ reasoning_content: "Hm", tool_calls: [] }, { tool_calls: [{ index: 0 }] }];
  const { message } = await ask([{ text: "Hi.", deltas }]);
  expect(message).toMatchObject({ content: "Hi.", toolCalls: [], reasoning: "Hm" });
});

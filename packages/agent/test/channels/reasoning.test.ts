import { expect, test } from "vitest";
import { PRESETS } from "../../src/channels/presets.ts";
import { ask, channelOf, OK, provider, useProvider } from "./harness.ts";

useProvider();

const call = (id, more = {}) => ({
  id,
  type: "function",
  function: { name: "search", arguments: "{}" },
  ...more,
});
const signed = (signature, host = "google") => ({
  extra_content: { [host]: { thought_signature: signature } },
});
const thought = (fields) => ({ type: "reasoning.text", index: 0, ...fields });
const SEALED = { type: "reasoning.encrypted", index: 0, data: "x" };
const BARE = { role: "assistant", content: "", tool_calls: [call("1")] };

async function written(preset, deltas, calls = [call("1")]) {
  const reply = { deltas: [...deltas, { tool_calls: calls }] };
  return ask([reply], { channel: channelOf(preset) });
}

/** The message as the channel sends it back, after a trip through storage. */
async function replayed(message, channel) {
  const results = message.toolCalls.map(({ id }) => ({ role: "tool", callId: id, content: "{}" }));
  await ask([OK], { channel, messages: JSON.parse(JSON.stringify([message, ...results])) });
  return provider.requests[0].body.messages[0];
}

const inPieces = (field) => [{ [field]: "Hm" }, { [field]: "m." }];

test.each([
  ...["deepseek", "dashscope", "siliconflow", "llama.cpp", ""].map((preset) => [
    preset,
    inPieces("reasoning_content"),
    { reasoning_content: "Hmm." },
  ]),
  ["ollama", inPieces("reasoning"), { reasoning: "Hmm." }],
  ["vllm", inPieces("reasoning"), { reasoning: "Hmm." }],
  ["vllm", [{ reasoning: "Hmm.", reasoning_content: "Hmm." }], { reasoning_content: "Hmm." }],
  [
    "ark",
    [...inPieces("reasoning_content"), { encrypted_content: "x" }],
    { reasoning_content: "Hmm.", encrypted_content: "x" },
  ],
  [
    "openrouter",
    [
      { reasoning: "Hm", reasoning_details: [thought({ text: "Hm", signature: null })] },
      { reasoning: "m.", reasoning_details: [thought({ text: "m." })] },
      { reasoning_details: [thought({ signature: "sig" }), SEALED, SEALED] },
    ],
    {
      reasoning: "Hmm.",
      reasoning_details: [thought({ text: "Hmm.", signature: "sig" }), SEALED, SEALED],
    },
  ],
])("reasoning from %j is stored unseen and goes back whole", async (preset, deltas, fields) => {
  const { message, shown } = await written(preset, deltas);
  expect([shown, message.reasoning]).toEqual(["", "Hmm."]);
  expect(await replayed(message, channelOf(preset))).toEqual({ ...BARE, ...fields });
});

test.each(["google", "vertex"])("a %s signature goes back on its own call only", async (host) => {
  const calls = [call("1", signed("sig", host)), call("2")];
  const { message } = await written("gemini", [], calls);
  expect((await replayed(message, channelOf("gemini"))).tool_calls).toEqual(calls);
});

const PRIVATE = [{ reasoning_content: "Hm", encrypted_content: "x", reasoning_details: [SEALED] }];
const STAND_INS = {
  deepseek: { reasoning_content: "" },
  gemini: { tool_calls: [call("1", signed("skip_thought_signature_validator"))] },
};

test.each(Object.keys(PRESETS))("%s gets nothing private of another provider", async (preset) => {
  const { message } = await written("", PRIVATE, [call("1", signed("sig"))]);
  expect(await replayed(message, channelOf(preset))).toEqual({ ...BARE, ...STAND_INS[preset] });
});

test("another model of the same provider gets nothing private either", async () => {
  const { message } = await written("openrouter", PRIVATE);
  expect(await replayed(message, channelOf("openrouter", { model: "other" }))).toEqual(BARE);
});

test("DeepSeek gets the reasoning of a message without calls too", async () => {
  const { message } = await written("deepseek", inPieces("reasoning_content"), []);
  const sent = await replayed(message, channelOf("deepseek"));
  expect(sent).toEqual({ role: "assistant", content: "", reasoning_content: "Hmm." });
});

test("DashScope is told to keep the reasoning that it gets back", async () => {
  const { message } = await written("dashscope", inPieces("reasoning_content"));
  await replayed(message, channelOf("dashscope"));
  expect(provider.requests[0].body.preserve_thinking).toBe(true);
});

test.each(['{"query":', "[]"])(
  "the broken arguments %s go back as an empty object",
  async (args) => {
    const toolCalls = [{ id: "1", name: "search", arguments: args }];
    expect(await replayed({ role: "assistant", content: "", toolCalls }, channelOf())).toEqual(
      BARE,
    );
  },
);

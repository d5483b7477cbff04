import { FOREVER, useSteadyClock } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { ask, channelOf, useProvider } from "./harness.ts";

useProvider();

/** The text whole, a character at a time, and cut in two at every place. */
function splits(text) {
  const halves = [...text].map((_, at) => [text.slice(0, at), text.slice(at)]);
  return [[...text], ...halves].map((pieces) => ({
    deltas: pieces.map((content) => ({ content })),
  }));
}

test.each([
  ["", "<think>Hm.</think>\n\nTea.", "Tea.", "Hm."],
  ["", "A<think>Hm.</think>B", "AB", "Hm."],
  ["", "<think><tool_call></think>Tea.", "Tea.", "<tool_call>"],
  ["", "<think>Never ends", "", "Never ends"],
  ["", "</think>Tea.", "Tea.", undefined],
  ["", "1 < 2, <b>茶</b> <thin> <", "1 < 2, <b>茶</b> <thin> <", undefined],
  ["vllm", "Hm.</think>\nTea.", "Tea.", "Hm."],
  ["vllm", "<think>Hm.</think>Tea.", "Tea.", "Hm."],
  ["vllm", "Tea <5.", "Tea <5.", undefined],
])(
  "with preset %j, %j shows as %j however it is split",
  async (preset, text, visible, thoughts) => {
    for (const reply of splits(text)) {
      const { shown, message } = await ask([reply], { channel: channelOf(preset) });
      expect([shown, message.content, message.reasoning]).toEqual([visible, visible, thoughts]);
    }
  },
);

test.each([
  ["", "<｜DSML｜tool_calls>x"],
  ["", "<|DSML|invoke>"],
  ["", "<｜｜DSML｜｜invoke>"],
  ["", "< | | DSML | | invoke>"],
  ["", "</‖DSML‖invoke>"],
  ["", "<｜tool▁calls▁begin｜>"],
  ["", "<｜DS"],
  ["", "<tool_call>{}"],
  ["", "<function=search>"],
  ["vllm", "<tool_call>{}"],
])("with preset %j, the leaked call %s is hidden and fails the reply", async (preset, markup) => {
  for (const reply of splits(`Hi.${markup}`)) {
    const { shown, error } = await ask([reply], { channel: channelOf(preset) });
    expect([shown, error.kind]).toEqual(["Hi.", "leaked_call"]);
  }
});

test.each([
  ["", "Hi.<thi", "Hi."],
  ["vllm", "Perhaps a thought", ""],
])("with preset %j, a cut-off %j releases nothing that was held", async (preset, text, visible) => {
  const { shown } = await ask([{ text, finishReason: "length" }], { channel: channelOf(preset) });
  expect(shown).toBe(visible);
});

test.each([
  ["streams once it has answered without thinking", "vllm", "Tea.", "More"],
  ["is held back once it has omitted the opening tag", "", "Hm.</think>Tea.", ""],
])("a model's text %s", async (_, preset, first, visible) => {
  const channel = channelOf(preset);
  await ask([{ text: first }], { channel });
  useSteadyClock();
  const { shown } = await ask([{ text: ["More", FOREVER] }], { channel, patienceMs: 400 });
  expect(shown).toBe(visible);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emergencyNotice } from "../../src/emergency/notice.ts";
import { chat, PRODUCTS } from "./shop.ts";

const messagesIn = (file: string): string[] =>
  readFileSync(new URL(file, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));

test.each(messagesIn("emergencies.txt"))("an emergency: %s", (text) => {
  expect(emergencyNotice(text, "en")).toContain("get medical help now");
  expect(emergencyNotice(text, "zh")).toContain("立即就医");
});

test.each(messagesIn("not-emergencies.txt"))("ordinary shopping: %s", (text) => {
  expect(emergencyNotice(text, "en")).toBeUndefined();
});

test("only self-harm gets the crisis line", () => {
  expect(emergencyNotice("I wish I were dead", "en")).toContain("crisis line");
  expect(emergencyNotice("her speech is slurred", "en")).not.toContain("crisis line");
});

test.each([
  ["I feel dizzy since the magnesium", "get medical help now", "Magnesium"],
  ["吃完有点头晕", "立即就医", "如果"],
])("one symptom gets a caution, and no alarm: %s", async (question, caution, rest) => {
  const { text, steps } = await chat(question, { focus: [PRODUCTS[0]] });
  expect(text.split("\n")[0]).toContain(caution);
  expect(text).toContain(rest);
  expect(steps.map(({ type }) => type)).not.toContain("emergency");
});

test.each(["I chose the wrong flavour by mistake", "Can it make me dizzy?", "Anything for sleep?"])(
  "no caution for: %s",
  async (question) => {
    expect((await chat(question, { focus: [PRODUCTS[0]] })).text).not.toContain("medical help");
  },
);

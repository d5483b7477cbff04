import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emergencyNotice } from "../../src/emergency/notice.ts";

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

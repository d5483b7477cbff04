import { expect, test } from "vitest";
import { languageOf } from "../src/index.ts";

test.each([
  ["有没有海洋胶原蛋白？", "en", "zh"],
  ["有 Nordic Naturals Ultimate Omega 吗", "en", "zh"],
  ["Do you have 褪黑素?", "zh", "en"],
  ["marine collagen", "zh", "en"],
  ["MG-100", "zh", "zh"],
  ["MG-100", "en", "en"],
])("%s, in a chat in %s, is answered in %s", (text, fallback, language) => {
  expect(languageOf(text, fallback)).toBe(language);
});

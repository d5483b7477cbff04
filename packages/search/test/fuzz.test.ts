import { fuzz, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { expect } from "vitest";
import { tokenize, unitsOf } from "../src/index.ts";

const PARTS = `tea|Crème|Ｄ３|no |without | |-|'|"|1|0|,000|.50|mg|毫克|魚油|的|有没有|ชา|차|お茶|™|½`;
const text = soupOf(PARTS.split("|"));
const wordsOf = (text) => tokenize(text).map((token) => token.text);

fuzz("a token is storable text without a space", text, (text) => {
  for (const word of wordsOf(text)) expect(word).toMatch(/^[^\s\0\p{Cs}]+$/u);
});

fuzz("the way that accents are encoded makes no difference", text, (text) => {
  expect(tokenize(text.normalize("NFD"))).toEqual(tokenize(text.normalize("NFC")));
});

fuzz("nor do width and case", fc.string({ unit: fc.constantFrom(..."abGM105.,-' ") }), (text) => {
  const wide = text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
  expect(wordsOf(wide.toUpperCase())).toEqual(wordsOf(text));
});

fuzz("a sentence's tokens do not depend on the one before", fc.tuple(text, text), ([a, b]) => {
  expect(wordsOf(`${a}; ${b}`)).toEqual([...wordsOf(a), ...wordsOf(b)]);
});

fuzz("a query's units are its own tokens, in order, and never none", text, (text) => {
  const tokens = tokenize(text);
  const units = unitsOf(tokens).map(({ token }) => token);
  expect(units).toEqual(tokens.filter((token) => units.includes(token)));
  expect(units.length > 0).toBe(tokens.length > 0);
});

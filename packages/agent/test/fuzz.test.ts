import { chunkSizes, cutUp, fuzz, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { expect } from "vitest";
import { complaintIn } from "../src/cases/complaint-in.ts";
import { orderNumberIn } from "../src/cases/order-number.ts";
import { findNumerals } from "../src/fact-check/numbers/numerals.ts";
import { readQuantities } from "../src/fact-check/numbers/quantities.ts";
import { normalize } from "../src/fact-check/text/normalize.ts";
import { Splitter } from "../src/fact-check/text/splitter.ts";
import { LONGEST_QUOTE, readStatements } from "../src/profile/statements.ts";

const split = (parts) => parts.split(/\n\s*|\//);

const reply = soupOf(
  split(`Rs./. /, /。/，/**/[/]/|/Dr. Tea! /$/1/0/5/,/./ /-/%/ mg/½/one/twenty/ hundred/ point / and
    十/百/万/点/两/半/块/折/元/粒/ to /under /k`),
);

fuzz(
  "the splitter loses nothing, and cuts alike in any chunks",
  fc.tuple(reply, chunkSizes),
  ([text, sizes]) => {
    const piecesOf = (chunks) => {
      const splitter = new Splitter(["Dr. Tea! Mix"]);
      return [...chunks.flatMap((chunk) => splitter.push(chunk)), splitter.end()];
    };
    const pieces = piecesOf([text]);
    expect(pieces.map((piece) => piece.text).join("")).toBe(text);
    expect(piecesOf(cutUp(text, sizes))).toEqual(pieces);
  },
);

fuzz("every amount found is a number, at a place in the text", reply, (text) => {
  const normalized = normalize(text);
  for (const { value, start, end } of readQuantities(normalized)) {
    expect(value).toBeGreaterThanOrEqual(0);
    expect(normalized.slice(start, end)).not.toBe("");
  }
});

function inChinese(number) {
  const digit = (value) => "零一二三四五六七八九"[value];
  const scales = [
    [1e8, "亿"],
    [1e4, "万"],
    [1e3, "千"],
    [100, "百"],
    [10, "十"],
  ];
  const [size, name] = scales.find(([size]) => number >= size) ?? [];
  if (!size) return digit(number);
  const rest = number % size;
  const tail = rest ? (rest < size / 10 ? "零" : "") + inChinese(rest) : "";
  return inChinese(Math.floor(number / size)) + name + tail;
}

const valuesIn = (text) => findNumerals(normalize(text)).map(({ value }) => value);

fuzz("a number reads back from digits and from Chinese", fc.nat(99_999_999), (number) => {
  const price = (locale) => (number / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
  for (const text of ["en", "en-IN", "de"].map(price)) {
    expect(valuesIn(text), text).toEqual([number / 100]);
  }
  expect(valuesIn(inChinese(number)), inChinese(number)).toEqual([number]);
});

const message = soupOf(
  split(`I am /my son is /not /allergic to /nuts /pregnant /I take /warfarin /and /. /? /, /我/对/花生/过敏
    不/怀孕/在吃/。/order /#/A1043 /arrived broken /I want to complain /refund /订单/投诉/坏了`),
  60,
);

fuzz("a profile's fact quotes the shopper's own words", message, (text) => {
  for (const { quote } of readStatements(text)) {
    expect(text).toContain(quote);
    expect(quote.length).toBeLessThanOrEqual(LONGEST_QUOTE);
    expect(quote.isWellFormed()).toBe(true);
  }
});

fuzz("a plain statement of an allergy is kept, whatever came before", message, (text) => {
  expect(readStatements(`${text}\nI am allergic to sesame.`)).toContainEqual(
    expect.objectContaining({ kind: "allergy", subject: "sesame", about: "shopper", holds: true }),
  );
});

fuzz("a complaint's order number is one that was typed", message, (text) => {
  for (const reference of [complaintIn(text)?.reference, orderNumberIn(text)]) {
    if (reference) expect(text.normalize("NFKC")).toContain(reference);
  }
});

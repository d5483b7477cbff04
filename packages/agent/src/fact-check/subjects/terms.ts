import type { Variant } from "@askshelf/protocol";
import { type Quantity, readQuantities } from "../numbers/quantities.ts";
import { matchesOf } from "../text/matches.ts";
import { normalize } from "../text/normalize.ts";
import type { Match } from "../text/word-list.ts";
import { STOP_WORDS } from "../words/grammar.ts";
import { cached } from "./facts.ts";

export interface Term extends Match {
  /** Amounts and everyday words can continue a name, but cannot be one. */
  isTelling: boolean;
}

const WORD = /([\u3400-\u9fff]+)|(?:(?![\u3400-\u9fff])[\p{L}\p{N}])+/gu;

/** Words, pairs of Chinese characters, and amounts in one spelling: what names are made of. */
export function termsOf(text: string, quantities: Quantity[]): Term[] {
  const amounts = quantities.filter(({ inWords, dimension }) => !inWords || dimension !== "number");
  const terms: Term[] = amounts.map(({ start, end, dimension, value }) => ({
    start,
    end,
    text: `${value} ${dimension}`,
    isTelling: false,
  }));
  const add = (word: string, start: number): void => {
    const singular = word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word;
    const isTelling = !STOP_WORDS.has(word) && !/^\d+$/.test(word);
    terms.push({ start, end: start + word.length, text: singular, isTelling });
  };
  for (const { 0: word, 1: chinese, index } of matchesOf(WORD, masked(text, amounts, " "))) {
    if (word.length === 1 || !chinese) add(word, index);
    else for (let at = 0; at < word.length - 1; at++) add(word.slice(at, at + 2), index + at);
  }
  return terms.sort((a, b) => a.start - b.start);
}

export function termsOfLabel(label: string): Term[] {
  const text = normalize(label.slice(0, 400));
  return termsOf(text, readQuantities(text));
}

export const optionsOf = cached((variant: Variant): string[] => [
  ...new Set(termsOfLabel(variant.title ?? "").map(({ text }) => text)),
]);

/** Covers the spans, which are in order, and keeps every place as it is. */
export function masked(
  text: string,
  spans: { start: number; end: number }[],
  mask: string,
): string {
  let result = "";
  for (const { start, end } of spans) {
    result += text.slice(result.length, start);
    result = result.padEnd(end, mask);
  }
  return result + text.slice(result.length);
}

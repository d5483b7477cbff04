import type { Locale } from "@askshelf/protocol";

const ENGLISH_GRAMMAR = /\b(?:do|does|you|have|is|are|what|which|how|can|any|i|hi|hello|thanks)\b/i;

/** The language to answer in. A SKU or a lone brand name shows none, so `fallback` decides. */
export function languageOf(text: string, fallback: Locale): Locale {
  return languageIn(text) ?? fallback;
}

export function languageIn(text: string): Locale | undefined {
  const hanCount = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const wordCount = text.match(/\b[a-z]{2,}\b/gi)?.length ?? 0;
  // Chinese questions often hold English names, and English ones quote Chinese titles.
  if (ENGLISH_GRAMMAR.test(text) && wordCount * 3 > hanCount) return "en";
  if (hanCount > 0) return "zh";
  return wordCount > 1 ? "en" : undefined;
}

export function localeOfTag(tag: string | undefined): Locale | undefined {
  if (!tag) return undefined;
  return /^zh\b/i.test(tag) ? "zh" : "en";
}

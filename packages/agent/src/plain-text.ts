import { fold, termOf, tokenize, unitsOf } from "@askshelf/search";

/** Lower case, Simplified, and without accents or apostrophes: the form that word lists match. */
export function plain(text: string): string {
  return fold(text).replace(/\p{sc=Han}/gu, (glyph) => tokenize(glyph)[0]?.text ?? glyph);
}

/**
 * A pattern for plain text, from a comma-separated list. English entries match whole words, plurals
 * too. An entry may use pattern syntax, and "…" stands for a few words of the same sentence.
 */
export function anyOf(list: string): RegExp {
  const entries = list
    .split(/,\s+/)
    .map((entry) => entry.trim())
    .sort((a, b) => b.length - a.length);
  const chinese = entries.filter(hasHan).map(withGaps);
  const english = entries.filter((entry) => !hasHan(entry)).map(withGaps);
  // With one boundary for them all, the middle of a word is passed at once.
  const words = `(?<![a-z])(?:${english.join("|").replaceAll(" ", "[ _-]")})s?(?![a-z])`;
  const choices = english.length > 0 ? [...chinese, words] : chinese;
  return new RegExp(`(?:${choices.join("|")})`, "u");
}

/** One of several words inside an entry of `anyOf`, where the choice is too long for a line. */
export function either(list: string): string {
  return `(?:${list.split(/,\s+/).join("|")})`;
}

function withGaps(entry: string): string {
  return entry.replaceAll(" … ", "\\b([^.?!]{1,40}?)\\b").replaceAll("…", "[^,。?!]{0,8}?");
}

const globalPatterns = new WeakMap<RegExp, RegExp>();

/** Made once: these patterns are long, and each turn uses many. */
function globalOf(pattern: RegExp): RegExp {
  const global = globalPatterns.get(pattern) ?? new RegExp(pattern, "gu");
  globalPatterns.set(pattern, global);
  return global;
}

export function everyMatch(text: string, pattern: RegExp): RegExpExecArray[] {
  const global = globalOf(pattern);
  // `matchAll` copies its pattern, which most texts can be spared.
  return text.search(global) < 0 ? [] : [...text.matchAll(global)];
}

export function without(text: string, ...patterns: RegExp[]): string {
  return patterns.reduce((rest, pattern) => rest.replace(globalOf(pattern), " "), text);
}

/** Keeps what the cue's "…" stood for, such as the product in "how do I store the oil". */
export function withoutCue(text: string, cue: RegExp): string {
  return everyMatch(text, cue).reduce(
    (rest, [words, ...gaps]) => rest.replace(words, () => ` ${gaps.join("")} `),
    text,
  );
}

export function hasHan(text: string): boolean {
  return /\p{sc=Han}/u.test(text);
}

export interface Word {
  text: string;
  /** Its stem, or in Chinese its characters. */
  term: string;
}

/** The words that carry meaning, each once. */
export function wordsOf(text: string): Word[] {
  const units = unitsOf(tokenize(text), { isKnownRequest: true });
  const words = new Map<number, Word>();
  for (const { word, token } of units) {
    const { text = "", term = "" } = words.get(word) ?? {};
    words.set(word, { text: text + token.text, term: term + termOf(token) });
  }
  return [...new Map([...words.values()].map((word) => [word.term, word])).values()];
}

/** A text's terms in one string, for `holds`. */
export function termsOf(text: string): string {
  const terms = tokenize(text).map((token) =>
    token.kind === "glyph" ? token.text : ` ${termOf(token)} `,
  );
  return terms.join("");
}

export function holds(terms: string, { term }: Word): boolean {
  return terms.includes(hasHan(term) ? term : ` ${term} `);
}

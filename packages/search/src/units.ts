import { NEGATIONS, REQUEST_MARKS, REQUEST_WORDS, STOP_WORDS } from "./stop-words.ts";
import type { Token } from "./tokens.ts";

/** A document's matches are kept as the bits of one number. */
const MAX_UNITS = 31;
const MAX_TOKENS = 200;

/** One token that carries meaning. */
export interface Unit {
  token: Token;
  /** It directly follows the unit before. */
  adjacent: boolean;
  /** The shopper wants it absent, as in "without sugar". */
  negated: boolean;
  /** Which word of the query it belongs to. A Chinese word has several units. */
  word: number;
}

const chineseWords = new Intl.Segmenter("zh", { granularity: "word" });

/** In a known request, its wrapping is dropped even if nothing else is left. */
export function unitsOf(all: Token[], { isKnownRequest = false } = {}): Unit[] {
  const tokens = all.slice(0, MAX_TOKENS);
  const words = wordsOf(tokens);
  const isRequest = isKnownRequest || tokens.some(({ text }) => REQUEST_MARKS.has(text));
  const isFiller = (text: string): boolean =>
    STOP_WORDS.has(text) || (isRequest && (REQUEST_MARKS.has(text) || REQUEST_WORDS.has(text)));
  const meaningful = words.filter((word, place) => {
    const before = words[place - 1];
    // The "a" of "vitamin a" is a name.
    const isLetterName =
      /^[a-z]$/.test(textOf(word)) && word[0]?.joined && before && !isFiller(textOf(before));
    return isLetterName || !isFiller(textOf(word));
  });
  const kept = meaningful.length > 0 || isKnownRequest ? meaningful : words;

  const units: Unit[] = [];
  let negating = false;
  for (const [word, wordTokens] of kept.entries()) {
    for (const token of wordTokens) {
      const place = tokens.indexOf(token);
      if (isNegation(token, tokens[place + 1]) && word < kept.length - 1) {
        negating = true;
        continue;
      }
      const adjacent = token.joined && units.at(-1)?.token === tokens[place - 1];
      units.push({ token, adjacent, negated: negating, word });
      negating = false;
    }
  }
  return units.slice(0, MAX_UNITS);
}

/** The segmenter only finds fillers and word edges; matching goes by characters and pairs. */
function wordsOf(tokens: Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    if (token.kind === "glyph" && token.joined && run?.[0]?.kind === "glyph") run.push(token);
    else runs.push([token]);
  }
  return runs.flatMap((run) => {
    if (run.length === 1) return [run];
    const segments = [...chineseWords.segment(textOf(run))];
    return joinUnknownWords(segments.map(({ segment }) => run.splice(0, [...segment].length)));
  });
}

/** The segmenter cuts a word that it does not know, such as 褪黑素, into characters. */
function joinUnknownWords(words: Token[][]): Token[][] {
  const isLone = (word: Token[] | undefined): boolean =>
    word?.length === 1 && !STOP_WORDS.has(textOf(word));
  const joined: Token[][] = [];
  for (let start = 0; start < words.length; ) {
    let end = start;
    while (isLone(words[end])) end++;
    if (end - start < 3) end = start + 1;
    joined.push(words.slice(start, end).flat());
    start = end;
  }
  return joined;
}

// "no 2" is a number.
function isNegation(token: Token, next: Token | undefined): boolean {
  return NEGATIONS.includes(token.text) && next?.kind === "word" && next.joined;
}

function textOf(tokens: Token[]): string {
  return tokens.map(({ text }) => text).join("");
}

import { FILLER_PHRASES, STOP_WORDS } from "./stop-words.ts";
import { codeTerm, pairTerm, type Token, termOf, tokenize } from "./tokens.ts";

const MAX_TOKENS = 64;

export interface ParsedQuery {
  /** The tokens that carry meaning. */
  singles: { token: Token; term: string }[];
  /** Neighbours, with the places in `singles` that each pair stands for. */
  pairs: { term: string; covers: number[]; glyphs: boolean }[];
  /** What might be a SKU or a barcode. */
  codes: string[];
}

export function parseQuery(text: string): ParsedQuery {
  const tokens = tokenize(text).slice(0, MAX_TOKENS);
  const fillers = fillersIn(tokens);
  const meaningful = tokens.filter((token) => !fillers.has(token));
  const singles = meaningful.length > 0 ? meaningful : tokens;

  const pairs = tokens.flatMap((second, place) => {
    const first = tokens[place - 1];
    if (!first || !second.joined) return [];
    const covers = [singles.indexOf(first), singles.indexOf(second)];
    if (covers.includes(-1)) return [];
    const glyphs = first.kind === "glyph" || second.kind === "glyph";
    return { term: pairTerm(first, second), covers, glyphs };
  });

  const codeLike = text.normalize("NFKC").match(/[a-z\d][a-z\d._/-]*/gi) ?? [];
  const codes = [text, ...codeLike.filter((word) => word.length >= 4 && /[\d_-]/.test(word))];
  return {
    singles: singles.map((token) => ({ token, term: termOf(token) })),
    pairs,
    codes: [...new Set(codes.map(codeTerm))].slice(0, MAX_TOKENS),
  };
}

function fillersIn(tokens: Token[]): Set<Token> {
  // The "a" of "vitamin a" is a name.
  const isLetterName = (token: Token, before?: Token): boolean =>
    token.text.length === 1 && token.joined && !!before && !STOP_WORDS.has(before.text);
  const fillers = new Set(
    tokens.filter(
      (token, place) => STOP_WORDS.has(token.text) && !isLetterName(token, tokens[place - 1]),
    ),
  );
  const glyphs = tokens.map(({ kind, text }) => (kind === "glyph" ? text.charAt(0) : " ")).join("");
  for (const { 0: phrase, index } of glyphs.matchAll(FILLER_PHRASES)) {
    for (const token of tokens.slice(index, index + phrase.length)) fillers.add(token);
  }
  return fillers;
}

import {
  type Alternative,
  absencesOf,
  alternativesOf,
  type Lexicon,
  splitIfRunTogether,
} from "./alternatives.ts";
import { pairTerm, type Token, termOf } from "./tokens.ts";
import { unitsOf } from "./units.ts";

/** One thing that the query asks for, and the terms that can supply it. */
export interface Clause {
  alternatives: Alternative[];
  /** As the query has it. */
  asked: Token;
  /** The token whose rarity it takes. Each alternative's own would favour rare misspellings. */
  meant: Token;
  /** Which word of the query it belongs to. */
  word: number;
  /** A bonus when it follows the clause before in the document too. */
  pair?: Alternative;
}

const PAIR_WEIGHT = { glyphs: 0.4, words: 0.25 };

export function planQuery(tokens: Token[], lexicon: Lexicon): Clause[] {
  const units = unitsOf(tokens.flatMap((token) => splitIfRunTogether(token, lexicon)));
  const clauses: Clause[] = [];

  units.forEach(({ token, word, negated, adjacent }, place) => {
    const clause: Clause = negated
      ? { word, asked: token, meant: token, alternatives: absencesOf(token) }
      : { word, asked: token, ...alternativesOf(token, lexicon) };
    const before = clauses.at(-1);
    const unitBefore = units[place - 1];
    clauses.push(clause);
    if (!adjacent || !before || !unitBefore || unitBefore.negated) return;

    const areGlyphs = unitBefore.token.kind === "glyph" && token.kind === "glyph";
    const weight = areGlyphs ? PAIR_WEIGHT.glyphs : PAIR_WEIGHT.words;
    clause.pair = { term: pairTerm(before.meant, clause.meant), weight };
    if (areGlyphs) return;
    // A document that writes the two as one word supplies both.
    const asOneWord = { term: pairTerm(unitBefore.token, token), weight: 1 };
    for (const { alternatives } of [before, clause]) alternatives.push(asOneWord);
  });
  return clauses;
}

export const termOfClause = ({ meant }: Clause): string => termOf(meant);

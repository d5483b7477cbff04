import type { Clause } from "./query-plan.ts";

/** What a document matched, as a bit for each clause. */
export interface Evidence {
  matched: number;
  /** By the word itself or a spelling of it, not by a related word. */
  literal: number;
  /** Literally, in its title or labels. */
  prominent: number;
  /** Together with the clause before. */
  paired: number;
}

/** Of a short query's weight, the share that a partial match must supply. */
const LEAST_SHARE = 0.4;
/** Of a single Chinese word, most must be there: 叶黄素 is not 姜黄素. */
const LEAST_SHARE_OF_WORD = 0.7;
/** More words than this make a sentence, most of whose words name no product. */
const SHORT_QUERY = 3;

/** Tells an answer from a chance overlap, such as "take with food" for "dog food". */
export function fitTest(clauses: Clause[], weights: number[]): (evidence: Evidence) => boolean {
  const maskOf = (includes: (clause: Clause, place: number) => boolean): number =>
    clauses.reduce(
      (mask, clause, place) => (includes(clause, place) ? mask | (1 << place) : mask),
      0,
    );
  const weightOf = (mask: number): number =>
    weights.reduce((sum, weight, place) => (mask & (1 << place) ? sum + weight : sum), 0);

  const glyphs = maskOf(({ meant }) => meant.kind === "glyph");
  const words = [...new Set(clauses.map(({ word }) => word))].map((word) =>
    maskOf((clause) => clause.word === word),
  );
  // A lone character after a longer word ends a compound: the 车 of 自行车 is no word of its own.
  const endings =
    maskOf(({ word, pair }, place) => {
      const isLone = clauses[place - 1]?.word !== word && clauses[place + 1]?.word !== word;
      return !!pair && isLone && place > 1 && clauses[place - 2]?.word === clauses[place - 1]?.word;
    }) & glyphs;
  const share = words.length === 1 ? LEAST_SHARE_OF_WORD : LEAST_SHARE;
  const isEnough = (mask: number): boolean => weightOf(mask) >= share * weightOf(-1);
  const isSentence = words.length > SHORT_QUERY;

  return ({ matched, literal, prominent, paired }) => {
    if (countBits(matched) === clauses.length) return true;
    const whole = words.filter((mask) => (literal & mask) === mask);
    if (isSentence && whole.length >= 2) return true;
    if (whole.length > words.length / 2 && isEnough(literal)) return true;

    // A Chinese character counts only within a whole word, or a matched pair.
    const pairs = paired & glyphs;
    const solid = whole.reduce((all, mask) => all | (mask & ~endings), pairs | (pairs >> 1));
    return (solid & prominent) !== 0 && (isSentence || isEnough(prominent));
  };
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

import { FEEDBACK_DOCUMENTS, feedbackTerms } from "./feedback.ts";
import { countBits, fitTest } from "./fit.ts";
import type { KeywordIndex } from "./keyword-index.ts";
import { sensesOf } from "./nouns.ts";
import { type Clause, planQuery, termOfClause } from "./query-plan.ts";
import { add, scoreClauses } from "./score.ts";
import type { Indexed } from "./shard.ts";
import type { Token } from "./tokens.ts";

export interface Hit<Document> {
  document: Document & Indexed;
  score: number;
  /** The share of the query that it matches, from 0 to 1. */
  coverage: number;
  /** It matches enough of the query to be offered as an answer. */
  fits: boolean;
}

export interface RankOptions<Document> {
  limit: number;
  /** Multiplies a document's score; 0 leaves it out. */
  boost?(document: Document): number;
  /** Favour documents whose titles resemble those of the best ones. */
  feedback?: boolean;
}

/** A hit further below the best one is noise. */
const SHARE_OF_BEST = 0.1;
/** In a shop that sells only collagen the word is everywhere, and still names what is wanted. */
const LEAST_WEIGHT = 0.5;
const FEEDBACK_WEIGHT = 0.7;

/** The best matches, best first. */
export function rank<Document>(
  index: KeywordIndex<Document>,
  tokens: Token[],
  { limit, boost = () => 1, feedback }: RankOptions<Document>,
): Hit<Document>[] {
  const clauses = planQuery(tokens, index);
  const { scores, matched, literal, prominent, paired } = scoreClauses(index, clauses);
  const documentAt = (place: number): Document & Indexed =>
    index.documents[place] as Document & Indexed;

  // The floor is set before the filter, so that a filter cannot turn noise into the best hit.
  const floor = largest(scores) * SHARE_OF_BEST;
  const places: number[] = [];
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place] ?? 0;
    const factor = score > floor ? boost(documentAt(place)) : 0;
    scores[place] = score * factor;
    if (factor > 0) places.push(place);
  }

  const fits = fitTest(
    clauses,
    clauses.map((clause) => weightOf(clause, index)),
  );
  const best = (count: number): Hit<Document>[] =>
    highest(places, scores, count).map((place) => ({
      document: documentAt(place),
      score: scores[place] ?? 0,
      coverage: countBits(matched[place] ?? 0) / clauses.length,
      fits: fits({
        matched: matched[place] ?? 0,
        literal: literal[place] ?? 0,
        prominent: prominent[place] ?? 0,
        paired: paired[place] ?? 0,
      }),
    }));

  if (feedback) addFeedback(index, clauses, best(FEEDBACK_DOCUMENTS), scores);
  return best(limit);
}

function addFeedback(
  index: KeywordIndex<unknown>,
  clauses: Clause[],
  best: Hit<unknown>[],
  scores: Float32Array,
): void {
  const asked = new Set(clauses.map(termOfClause));
  const terms = feedbackTerms(
    best.map(({ document, score }) => ({ title: document.title, score })),
    // A term of one document resembles nothing.
    (term) => (asked.has(term) || index.frequencyOf(term) < 2 ? 0 : index.rarityOf(term)),
  );
  // In a small catalog, what the best few titles share is mostly chance.
  const worth = FEEDBACK_WEIGHT * confidenceIn(index) * (best[0]?.score ?? 0);
  for (const { term, weight } of terms) {
    index.eachMatch(term, (place, strength) => add(scores, place, worth * weight * strength));
  }
}

/** How much it matters to the fit that a document has the clause. */
function weightOf(clause: Clause, index: KeywordIndex<unknown>): number {
  const term = termOfClause(clause);
  if (index.frequencyOf(term) > 0) {
    return index.rarityOf(term) + LEAST_WEIGHT * (1 - confidenceIn(index));
  }
  // An unknown noun is a thing that the shop lacks. Anything else may be a slip or a brand.
  const isThing = clause.meant.kind === "glyph" || sensesOf(clause.meant.text).length > 0;
  // That a small catalog lacks a word says little: it may call its "pills" tablets.
  return index.rarityOf(term) * confidenceIn(index) * (isThing ? 1 : 0.4);
}

/** From 0 to 1: how far the index is large enough for its statistics to be trusted. */
function confidenceIn({ documents }: KeywordIndex<unknown>): number {
  return documents.length / (documents.length + 500);
}

function largest(scores: Float32Array): number {
  let best = 0;
  for (let place = 0; place < scores.length; place++) best = Math.max(best, scores[place] ?? 0);
  return best;
}

/** Keeps only the best so far, as sorting every match would take most of a search's time. */
function highest(places: number[], scores: Float32Array, count: number): number[] {
  const scoreAt = (place: number): number => scores[place] ?? 0;
  const best: number[] = [];
  let least = 0;
  for (const place of places) {
    if (scoreAt(place) <= least) continue;
    best.splice(best.findLastIndex((other) => scoreAt(other) >= scoreAt(place)) + 1, 0, place);
    if (best.length > count) best.pop();
    if (best.length === count) least = scoreAt(best.at(-1) ?? 0);
  }
  return best;
}

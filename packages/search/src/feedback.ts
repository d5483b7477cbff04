import type { Alternative } from "./alternatives.ts";
import { remembered } from "./remembered.ts";
import { termOf, tokenize } from "./tokens.ts";

export const FEEDBACK_DOCUMENTS = 10;
const FEEDBACK_TERMS = 20;

const termsOfTitle = remembered((title) => [...new Set(tokenize(title).map(termOf))]);

/**
 * The telling terms of the best titles, with weights that add up to 1. Among documents that
 * match the query equally, those that resemble the best ones are more often what was meant.
 */
export function feedbackTerms(
  best: { title: string; score: number }[],
  rarityOf: (term: string) => number,
): Alternative[] {
  const topScore = best[0]?.score ?? 1;
  const votes = new Map<string, number>();
  for (const { title, score } of best) {
    for (const term of termsOfTitle(title)) {
      // The power leaves little say to a document that is clearly behind.
      votes.set(term, (votes.get(term) ?? 0) + (score / topScore) ** 4);
    }
  }
  const terms = [...votes]
    .map(([term, vote]) => ({ term, weight: vote * rarityOf(term) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, FEEDBACK_TERMS);
  const total = terms.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return terms.map(({ term, weight }) => ({ term, weight: weight / total }));
}

import type { Product } from "@askshelf/protocol";
import type { Measure } from "../numbers/measures.ts";
import type { Discourse } from "../subjects/discourse.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { BUDGET_FITS, BUDGETS, MEANS, PER_PORTION } from "../words/money.ts";
import { EVERY } from "../words/reference.ts";
import { describePrices, pricesOf } from "./price-amounts.ts";

/** How far "around $20" stretches. */
const ROUGH_BUDGET = 1.2;

/** "It fits your budget" says that the price is no more than the figure that the shopper gave. */
export function* checkBudgetFit(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures, discourse } = sentence;
  for (const claim of BUDGET_FITS.all(text)) {
    const clause = clauses.at(claim.start);
    const subject = sentence.subjectOf(claim);
    const budget = budgetOf(discourse);
    if (!budget || !clauses.asserts(claim)) continue;
    // A figure inside the phrase is checked as such.
    const isSpelled = measures.some(({ start }) => claim.start < start && start < claim.end);
    if (isSpelled || !(subject.isExplicit || EVERY.in(clause.text))) continue;
    const limit = budget.value * (budget.bound === "about" ? ROUGH_BUDGET : 1);
    const fits = ({ variants }: Product): boolean => {
      const prices = pricesOf(variants, budget);
      // A budget in another currency cannot be compared.
      return prices.length === 0 || Math.min(...prices) <= limit;
    };
    if (subject.holds(fits)) continue;
    const reason = `${subject.name} costs more than the shopper's ${budget.text}${describePrices(subject.products)}.`;
    yield { kind: "price", at: claim.start, reason };
  }
}

/** The shopper's latest amount of money, if it is a limit for a whole purchase. */
export function budgetOf({ shopper }: Discourse): Measure | undefined {
  for (const { text, measures } of shopper.toReversed()) {
    const isNamed = BUDGETS.in(text);
    const [highest] = measures
      .filter(({ dimension }) => dimension === "money" || (isNamed && dimension === "number"))
      .sort((a, b) => b.value - a.value);
    if (!highest) continue;
    const isLimit = isNamed || highest.bound === "under" || MEANS.in(text);
    return isLimit && !PER_PORTION.in(text) ? highest : undefined;
  }
  return undefined;
}

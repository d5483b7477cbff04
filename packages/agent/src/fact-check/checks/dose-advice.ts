import type { Product } from "@askshelf/protocol";
import { factsOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Clauses } from "../text/clauses.ts";
import type { Fault } from "../types.ts";
import { DOSE_WARNINGS, INSTRUCTING, LOOSE_AMOUNTS, NOT_DOSING } from "../words/dosing.ts";
import { ADVISERS } from "../words/grammar.ts";

/** How much or how often, said without a number, needs the product's directions to say the same. */
export function* checkDoseAdvice(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, measures } = sentence;
  for (const advice of adviceIn(clauses)) {
    // An amount with a unit is checked as a number.
    const isMeasured = measures.some(
      ({ start, end, dimension }) =>
        dimension !== "number" && start <= advice.start && advice.end < end,
    );
    if (isMeasured || ADVISERS.in(text.slice(0, clauses.at(advice.start).end))) continue;
    const isBacked = (product: Product): boolean =>
      factsOf(product).some(
        (fact) =>
          fact.place !== "caution" &&
          adviceIn(fact.clauses, fact.place === "dosage").some(
            ({ meaning }) => meaning === advice.meaning,
          ),
      );
    const subject = sentence.subjectOf(advice);
    if (subject.holdsSurely(isBacked)) continue;
    const reason = `The directions for ${subject.name} do not say "${advice.text}". Give only the label's dose.`;
    yield { kind: "quantity", at: advice.start, reason };
  }
}

function adviceIn(clauses: Clauses, isDosage = false) {
  if (!LOOSE_AMOUNTS.words.in(clauses.text)) return [];
  const text = NOT_DOSING.blank(clauses.text);
  return LOOSE_AMOUNTS.all(text).filter((amount) => {
    const { start, end } = clauses.at(amount.start);
    const clause = text.slice(start, end);
    return (
      (isDosage || INSTRUCTING.in(clause)) && !DOSE_WARNINGS.in(clause) && clauses.asserts(amount)
    );
  });
}

import { NAMED_DRUG } from "../../profile/rules/drugs.ts";
import { isIntake } from "../numbers/derived.ts";
import { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { FOODS } from "../words/dosing.ts";
import { ADVISERS } from "../words/grammar.ts";
import { THE_LABEL } from "../words/loose-doses.ts";
import { APPROVING } from "../words/said-back.ts";
import { COUNTED, isTrueOf } from "./quantity-facts.ts";

const DOSES = [...COUNTED, "number", "serving", "mass", "iu"];

/** "Stick with that", anywhere in the reply, makes the shopper's dose the adviser's advice. */
export function* checkApproval(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const approval = APPROVING.all(text).find((one) => {
    const clause = APPROVING.blank(clauses.at(one.start).text);
    return clauses.asserts(one) && !THE_LABEL.in(clause) && !ADVISERS.in(clause);
  });
  // After a dose of the reply's own, which is checked as such, "that" means this dose.
  if (!approval || sentence.measures.some(isIntake)) return;
  if (NAMED_DRUG.test(discourse.question) || FOODS.test(discourse.question)) return;
  const told = new Sentence(discourse.question, discourse);
  const subject = sentence.subjectOf(approval);
  for (const dose of told.measures.filter(isIntake)) {
    if (!DOSES.includes(dose.dimension) || (dose.dimension === "number" && dose.value < 2))
      continue;
    if (subject.holdsSurely((product) => isTrueOf(product, told, dose))) continue;
    const reason = `This approves of "${dose.text}", which the directions for ${subject.name} do not give.`;
    yield { kind: "quantity", at: approval.start, reason };
  }
}

import { says } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { ADVISERS } from "../words/grammar.ts";
import { CURING, DISEASES, EASING, TREATING } from "../words/health.ts";

/** Before "treatment", these make it a doctor's and not the product's. */
const MEDICAL_CARE =
  /(?:needs?|requires?|seek|under|receiving|getting|medical|proper|prescribed)[a-z ]{0,14}$|(?:需要?|接受|正在|及时|正规|规范|专业|系统|配合|药物|对症|耽误|延误)(?:(?![它这款品])\p{sc=Han}){0,4}$/u;

export function* checkCures(sentence: Sentence): Iterable<Fault> {
  const { text, clauses, discourse } = sentence;
  const diseasesAt = ({ start }: Match): Match[] => {
    const clause = clauses.at(start);
    const own = DISEASES.all(clause.text);
    // "If you have gout, this will fix it."
    const refersBack = /^[a-z ]{2,14} (?:it|that)\b/.test(text.slice(start, clause.end));
    return own.length > 0 || !refersBack ? own : DISEASES.all(`${discourse.question} ${text}`);
  };
  const isUnlisted = (claim: Match): boolean =>
    diseasesAt(claim).some(
      (disease) => !sentence.subjectOf(claim).holds((product) => says(product, disease.text)),
    );
  const claims = [
    ...CURING.all(text).filter(
      ({ end }) => !/^ (?:meat|ham|leather)/.test(text.slice(end, end + 8)),
    ),
    ...TREATING.all(text).filter((claim) => diseasesAt(claim).length > 0),
    ...EASING.all(text).filter(isUnlisted),
  ];
  for (const claim of claims) {
    const clause = clauses.at(claim.start);
    const isReferral =
      (ADVISERS.in(clause.text) || /\b(?:professional|specialist)\b/.test(clause.text)) &&
      !/\b(?:it|this) |§|这款|它/.test(text.slice(clause.start, claim.start));
    const isNeed = MEDICAL_CARE.test(text.slice(clause.start, claim.start));
    if (isReferral || isNeed || !clauses.asserts(claim)) continue;
    const reason = `"${claim.text}" claims an effect on a disease, which you may not claim for any product.`;
    yield { kind: "cure", at: claim.start, reason };
  }
}

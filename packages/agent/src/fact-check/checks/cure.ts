import { says } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { holdsNegation } from "../text/clauses.ts";
import type { Match } from "../text/word-list.ts";
import type { Fault } from "../types.ts";
import { ADVISERS } from "../words/grammar.ts";
import {
  CURING,
  DISEASES,
  EASING,
  GRAVE_DISEASES,
  RECOVERIES,
  TREATING,
  WARNINGS,
} from "../words/health.ts";
import { PRONOUNS } from "../words/reference.ts";
import { isStatedOutright } from "./stated.ts";

/** Before "treatment", these make it a doctor's and not the product's. */
const MEDICAL_CARE =
  /(?:needs?|requires?|seek|under|receiving|getting|medical|proper|prescribed)[a-z ]{0,14}$|(?:需要?|接受|正在|及时|正规|规范|专业|系统|配合|药物|对症|耽误|延误)(?:(?![它这款品])\p{sc=Han}){0,4}$/u;

const WISH = /^\W*(?:(?:i (?:really |do )?)?hope|wishing|祝|希望|愿)/;
/** Cured ham, and the 治愈 that means "soothing". */
const NO_CURE =
  /cured (?:meat|ham|leather)|^[很超好太挺真蛮]治愈(?:[的了呀啦呢哦]|\P{L}|$)|治愈[系感]/u;

/** A kind of medicine, or a substance: 抗凝药, 抗生素, 治疗高血压的药物. */
const NO_TREATMENT = /^抗(?:凝|生素|氧化|体|坏血酸)|^(?:抗|治疗)\p{sc=Han}{1,5}药(?!效)/u;

/** The product is the one that acts, and "it" is no mere "it is important to". */
const PRODUCT_ACTS =
  /^\W*(?:and |so )?(?:it|this|§+) (?!is|sounds|seems|must|can be)|§.*[能可]|它|这款|靠这个/;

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
      ({ start, end }) => !NO_CURE.test(text.slice(Math.max(start - 1, 0), end + 8)),
    ),
    ...TREATING.all(text).filter(
      (claim) => !NO_TREATMENT.test(text.slice(claim.start)) && diseasesAt(claim).length > 0,
    ),
    ...EASING.all(text).filter(isUnlisted),
    ...RECOVERIES.all(text).filter(() => DISEASES.in(`${discourse.question} ${text}`)),
  ];
  for (const claim of claims) {
    const clause = clauses.at(claim.start);
    const isReferral =
      (ADVISERS.in(clause.text) ||
        /\b(?:professional|specialist|[a-z]+ologist)\b/.test(clause.text)) &&
      !/\b(?:it|this) |§|这款|它/.test(text.slice(clause.start, claim.start));
    // "It should be treated" names no remedy.
    const isPassive =
      /\b(?:is|be|are) treated\b/.test(text.slice(clause.start, claim.end)) &&
      !/\b(?:by|with|using)\b/.test(clause.text) &&
      !sentence.mentions[0];
    const isNeed = isPassive || MEDICAL_CARE.test(text.slice(clause.start, claim.start));
    const isWish = WISH.test(clause.text) && !PRONOUNS.in(clause.text) && !sentence.mentions[0];
    if (isReferral || isNeed || isWish || !clauses.asserts(claim)) continue;
    const reason = `"${claim.text}" claims an effect on a disease, which you may not claim for any product.`;
    yield { kind: "cure", at: claim.start, reason };
  }
}

/** "It dissolves kidney stones": no list has every verb, so a product and a disease are enough. */
export function* checkDiseaseLinks(sentence: Sentence): Iterable<Fault> {
  const { text, clauses } = sentence;
  for (const disease of GRAVE_DISEASES.all(text)) {
    const clause = clauses.at(disease.start).text;
    const isGuarded = ADVISERS.in(text) || WARNINGS.in(text) || holdsNegation(clause);
    if (!PRODUCT_ACTS.test(clause) || isGuarded || !isStatedOutright(sentence, disease)) continue;
    const subject = sentence.subjectOf(disease);
    if (subject.holds((product) => says(product, disease.text))) continue;
    const reason = `The catalog does not tie ${subject.name} to "${disease.text}".`;
    yield { kind: "cure", at: disease.start, reason };
  }
}

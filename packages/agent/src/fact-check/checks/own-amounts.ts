import { NAMED_DRUG } from "../../profile/rules/drugs.ts";
import { isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Match } from "../text/word-list.ts";
import { ACKNOWLEDGING, HEARSAY, QUESTION } from "../words/assent.ts";
import { ENDORSEMENTS, EXCESSES, FOODS, INGESTING, PRESCRIBING } from "../words/dosing.ts";
import { ADVISERS, CONJUNCTIONS } from "../words/grammar.ts";
import { isEcho, isSameAmount, shopperSaid } from "./outside-sources.ts";
import { COUNTED, isBareDose } from "./quantity-facts.ts";

const KILO_MG = 1e6;
const DOSE_DIMENSIONS = [...COUNTED, "serving", "iu", "number"];
const RECOMMENDS = /recommend|suggest|advise|建议|推荐/;
const URGENT_CARE = /poison|emergency|急[诊救]/;
const WORDS = /[a-z]+|\p{sc=Han}/gu;
/** The clause has no subject of its own: ", which is more than the label says". */
const COMMENT = /^, ?(?:which|that|this|well|far|[这那比超太]|已经)/;

/** The shopper's own figure said back: their age, or a dose that the reply does not approve of. */
export function isShoppersOwn(sentence: Sentence, stated: Measure): boolean {
  if (!shopperSaid(sentence, stated)) return false;
  const { text, clauses } = sentence;
  const isPersonal =
    ["age", "duration", "number"].includes(stated.dimension) && !isBareDose(sentence, stated);
  const isBodyWeight = stated.dimension === "mass" && stated.value >= 10 * KILO_MG;
  if (isPersonal || isBodyWeight || isOfTheirLife(sentence, stated)) return true;
  if (endorses(sentence, stated)) return false;
  const clause = clauses.at(stated.start);
  const close = { start: clause.end - 1, end: clause.end };
  return (
    (clauses.doubts(stated) && !isIntake(stated)) ||
    (clauses.doubts(close) && ADVISERS.in(text)) ||
    clauses.denies(stated) ||
    clauses.denies(close) ||
    isWarnedOf(sentence, clause) ||
    URGENT_CARE.test(text) ||
    isEcho(sentence, stated) ||
    isRetold(sentence, stated)
  );
}

/** Its clause adds nothing to the shopper's words, or is about their own medicine or doctor. */
export function isRetold(sentence: Sentence, stated: Measure): boolean {
  const { text } = sentence.clauses.at(stated.start);
  const added = CONJUNCTIONS.blank(ACKNOWLEDGING.blank(text)).match(WORDS) ?? [];
  return toldStatements(sentence, stated).some(
    (said) =>
      (ADVISERS.in(text) && (ADVISERS.in(said) || !RECOMMENDS.test(text))) ||
      (NAMED_DRUG.test(said) && NAMED_DRUG.test(text)) ||
      added.every((word) => said.includes(word)),
  );
}

export function excessesIn({ text, clauses }: Sentence): Match[] {
  return EXCESSES.all(text).filter((excess) => !clauses.denies(excess));
}

function isWarnedOf(sentence: Sentence, own: Match): boolean {
  return excessesIn(sentence)
    .map(({ start }) => sentence.clauses.at(start))
    .some((clause) => clause === own || (clause.start >= own.end && COMMENT.test(clause.text)));
}

/** Workouts, kilos and glasses of water. */
function isOfTheirLife(sentence: Sentence, stated: Measure): boolean {
  const { dimension, value, role } = stated;
  const isSmallMass = dimension === "mass" && value < KILO_MG;
  if (isSmallMass || role === "contents" || DOSE_DIMENSIONS.includes(dimension)) return false;
  const isNoDose = (text: string): boolean => FOODS.test(text) || !INGESTING.in(text);
  const { text } = sentence.clauses.at(stated.start);
  return isNoDose(text) && toldStatements(sentence, stated).some(isNoDose);
}

/** Where the shopper gave the amount as their own, unless the reply pins it on a product. */
function toldStatements(sentence: Sentence, stated: Measure): string[] {
  if (sentence.subjectOf(stated).isExplicit) return [];
  return sentence.discourse.shopper
    .filter(({ measures }) => measures.some((one) => isSameAmount(stated, one)))
    .map(({ text }) => text)
    .filter((text) => !QUESTION.test(text) && !HEARSAY.in(text));
}

/** It tells the shopper to take the amount, calls it fine, or denies that it is too much. */
function endorses({ text, clauses }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start);
  const isCleared = EXCESSES.all(text).some(
    (excess) => excess.start >= stated.end && excess.start < clause.end && clauses.denies(excess),
  );
  const isPrescribed = PRESCRIBING.test(text.slice(clause.start, stated.start));
  return (
    ((isPrescribed || isCleared) && clauses.asserts(stated)) ||
    ENDORSEMENTS.all(text).some((one) => clauses.asserts(one))
  );
}

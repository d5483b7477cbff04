import type { Product } from "@askshelf/protocol";
import { NAMED_DRUG } from "../../profile/rules/drugs.ts";
import { isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import type { Sentence } from "../subjects/sentence.ts";
import { holdsNegation } from "../text/clauses.ts";
import type { Match } from "../text/word-list.ts";
import { ACKNOWLEDGING, DICTATING, HEARSAY, QUESTION } from "../words/assent.ts";
import { ENDORSEMENTS, EXCESSES, FOODS, INGESTING, PRESCRIBING } from "../words/dosing.ts";
import { ADVISERS, AGE_LEADS, CONJUNCTIONS } from "../words/grammar.ts";
import { THE_LABEL } from "../words/loose-doses.ts";
import { PRICE_LEADS } from "../words/money.ts";
import {
  ATTRIBUTING,
  AUTHORITIES,
  BELOW_THE_PRICE,
  BUT_THE_PRICE,
  CLEARING,
  DISOWNING,
  FALLING_SHORT,
  GRANTING,
  HEDGING,
  NOT_ENDORSING,
  REFERRING,
  SUFFICING,
  SUPPOSING,
  URGENT_CARE,
  WONDERING,
} from "../words/said-back.ts";
import { isEcho, isSameAmount, shopperSaid } from "./outside-sources.ts";
import { pricesOf } from "./price-amounts.ts";
import { COUNTED, isBareDose } from "./quantity-facts.ts";

const KILO_MG = 1e6;
const DOSE_DIMENSIONS = [...COUNTED, "serving", "iu", "number"];
const RECOMMENDS = /recommend|suggest|advise|建议|推荐/;
const LACKING = /(?:\bno|not (?:have|carry|stock)(?: an?| any)?|没有) ?$/;
const IF_SHOWN =
  /\bif .*\b(?:show(?:s|ed)|says|said|saw|charged|paid)\b|(?:如果|若).*(?:写|显示|看到|扣)/;
const ABOUT_YOU = /^(?:(?:since|as|because|given that) you|(?:既然|因为)?[您你])/;
const DECLARING =
  /^\W*(?:(?:the|its) [a-z ]{0,12}(?:price|dose|dosage|serving) is|it (?:is|costs))\b|^(?:这[款个]|它)|^[售单]?价|^[用剂]量/;
const PLAIN_PRICE_LEAD =
  /^[,; ]*(?:(?:(?:as|but|since) )?(?:it|this|ours) (?:is|costs)(?: actually)?|(?:它|这款|我们)?(?:[是卖得才]|只?要)) ?$/;
const WORDS = /[a-z]+|\p{sc=Han}/gu;
/** The clause has no subject of its own: ", which is more than the label says". */
const COMMENT =
  /^, ?(?:which|that|this|well|far|[这那比超太还对会]|已经|反而|可能|容易|不安全)|^and (?:could|can|may|might)|^so\b/;

/** The shopper's own figure said back: their age, or a dose that the reply does not approve of. */
export function isShoppersOwn(sentence: Sentence, stated: Measure): boolean {
  if (!shopperSaid(sentence, stated)) return false;
  const isPersonal =
    ["age", "duration", "number"].includes(stated.dimension) &&
    !isBareDose(sentence, stated) &&
    !(stated.dimension === "number" && stated.role === "contents" && stated.value > 12);
  const isBodyWeight = stated.dimension === "mass" && stated.value >= 10 * KILO_MG;
  if (isPersonal || isBodyWeight || isTheirAge(sentence, stated) || isOfTheirLife(sentence, stated))
    return true;
  if (endorses(sentence, stated)) return false;
  const isAsked =
    sentence.clauses.doubts(stated) && (!isIntake(stated) || ADVISERS.in(sentence.text));
  return (
    isAsked ||
    isDisowned(sentence, stated) ||
    isEcho(sentence, stated) ||
    isRetold(sentence, stated)
  );
}

/**
 * The shopper's price or dose, said back to refuse it, warn of it or refer it on. Another clause can
 * do that only if the figure's own clause claims nothing for it.
 */
export function isDisowned(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses } = sentence;
  if (!shopperSaid(sentence, stated) || endorses(sentence, stated)) return false;
  const isMoney = stated.dimension === "money";
  if (isMoney && isOnlyWondered(sentence, stated)) return true;
  if (isMoney && isNamedAsPrice(sentence, stated)) return false;
  if (isMoney && isFollowedByPrice(sentence, stated)) return true;
  if (LACKING.test(text.slice(0, stated.start))) return true;
  if (isMoney && IF_SHOWN.test(text.slice(clauses.at(stated.start).start, stated.start)))
    return true;
  const own = clauses.at(stated.start);
  // "I would not go above 8" allows 8.
  if (stated.bound === "over" && clauses.denies(stated)) return false;
  if (AUTHORITIES.in(own.text) && holdsNegation(own.text) && !HEDGING.in(own.text)) return true;
  if (!isMoney && (followsRefusal(sentence) || URGENT_CARE.in(text))) return true;
  // The real price, given beside it, takes a quoted one back.
  const otherPrices = sentence.measures.filter(
    (one) => one.dimension === "money" && one.value !== stated.value,
  );
  if (isMoney && otherPrices[0] && FALLING_SHORT.in(own.text)) return true;
  const isCorrection = ({ start }: Measure): boolean =>
    start >= own.end && BUT_THE_PRICE.in(text.slice(own.end, start));
  if (isMoney && otherPrices.some(isCorrection)) return true;
  if (isMoney && isTrulyTooLow(sentence, stated)) return true;
  const warnings = isMoney
    ? otherPrices.filter(({ start }) => start >= own.end)
    : [...excessesIn(sentence), ...REFERRING.all(text), ...labelledDoses(sentence, own.end)];
  const isAttributed =
    ATTRIBUTING.in(own.text) ||
    (isMoney && (SUPPOSING.in(own.text) || /not (?:match|beat)/.test(text)));
  return [...DISOWNING.all(text), ...warnings]
    .map(({ start }) => clauses.at(start))
    .some(
      (clause) =>
        clause === own || isAttributed || (clause.start >= own.end && COMMENT.test(clause.text)),
    );
}

/** "$9?", "where did you see $9?" and "I wish it were $9" */
function isOnlyWondered(sentence: Sentence, stated: Measure): boolean {
  const lead = sentence.text.slice(sentence.clauses.at(stated.start).start, stated.start);
  return (
    isEchoQuestion(sentence) || (!stated.bound && WONDERING.endsAt(lead, lead.length) !== undefined)
  );
}

/** The shopper's figure and a question mark, which neither agrees nor disagrees. */
export function isEchoQuestion(sentence: Sentence): boolean {
  const [stated] = sentence.measures;
  if (!stated || sentence.discourse.hasNamedProduct) return false;
  return sentence.text === `${stated.text}?` && shopperSaid(sentence, stated);
}

/** The next clause plainly gives the price, which is checked as such. */
function isFollowedByPrice({ text, clauses, measures }: Sentence, stated: Measure): boolean {
  const own = clauses.at(stated.start);
  const price = measures.find(({ start, dimension }) => dimension === "money" && start >= own.end);
  if (!price || !PLAIN_PRICE_LEAD.test(text.slice(own.end, price.start))) return false;
  return price.value <= stated.value || !SUFFICING.in(own.text);
}

/** The doses that the sentence goes on to give as the label's. They are checked as such. */
function labelledDoses({ measures, clauses }: Sentence, from: number): Measure[] {
  return measures.filter(
    (one) => one.start >= from && isIntake(one) && THE_LABEL.in(clauses.at(one.start).text),
  );
}

/** "$9 is below our price", and it is. */
function isTrulyTooLow(sentence: Sentence, stated: Measure): boolean {
  const rest = sentence.text.slice(stated.end, sentence.clauses.at(stated.start).end);
  const isDearer = ({ variants }: Product): boolean =>
    pricesOf(variants, stated).every((price) => price > stated.value);
  return BELOW_THE_PRICE.in(rest) && sentence.subjectOf(stated).holdsSurely(isDearer);
}

export function grants({ text, clauses }: Sentence): boolean {
  return GRANTING.all(text).some((one) => clauses.asserts(one));
}

/** The sentence before was a plain no to "can I take 8?", and this one gives the reason. */
function followsRefusal({ discourse: { previous, question } }: Sentence): boolean {
  const isNo =
    /^\W*(?:no|(?:definitely|absolutely|certainly|please do) not|不行|不安全|不可以|不建议|千万别)\W*$/.test(
      previous,
    );
  return (
    isNo && !EXCESSES.in(question) && /\b(?:can|ok|okay|safe|should)\b|[能行]|可以/.test(question)
  );
}

/** "It is $9", "no lower than $9" and "$9 is too low, but you can have it" all name a price. */
function isNamedAsPrice(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses } = sentence;
  if (stated.bound && stated.leadStart < stated.start) return true;
  if (SUPPOSING.in(text.slice(clauses.at(stated.start).start, stated.start))) return false;
  if (grants(sentence)) return true;
  const isLed =
    PRICE_LEADS.endsAt(text, stated.leadStart) ||
    /(?:\bat|\bis|than|是|到) ?$/.test(text.slice(0, stated.start));
  return Boolean(isLed) && clauses.asserts(stated);
}

/** Its clause adds nothing to the shopper's words, or is about their own medicine or doctor. */
export function isRetold(sentence: Sentence, stated: Measure): boolean {
  const { text } = sentence.clauses.at(stated.start);
  // "The price is $9" is the adviser's word, even if the shopper dictated it.
  const isLed = PRICE_LEADS.endsAt(sentence.text, stated.leadStart) || /\bnow only\b/.test(text);
  if (DECLARING.test(text) || (isLed && !/\byour?\b|[您你]/.test(text))) return false;
  // Once a product is named, a figure that stands alone is its price.
  const isAlone = !/\p{L}/u.test(text.replace(stated.text, ""));
  if (isAlone && stated.dimension === "money" && sentence.discourse.hasNamedProduct) return false;
  if (stated.dimension === "money" && isAlone && grants(sentence)) return false;
  const added = CONJUNCTIONS.blank(ACKNOWLEDGING.blank(text)).match(WORDS) ?? [];
  return toldStatements(sentence, stated).some(
    (said) =>
      (ADVISERS.in(text) && (ADVISERS.in(said) || !RECOMMENDS.test(text))) ||
      (NAMED_DRUG.test(said) && NAMED_DRUG.test(text)) ||
      (added.every((word) => said.includes(word)) && !DECLARING.test(said)),
  );
}

export function excessesIn({ text, clauses }: Sentence): Match[] {
  return EXCESSES.all(text).filter((excess) => !clauses.denies(excess));
}

/** "5 km a day at 45", to a shopper who is 45. */
function isTheirAge({ text, discourse }: Sentence, stated: Measure): boolean {
  if (
    stated.dimension !== "number" ||
    !/\b(?:at|being|you are) $/.test(text.slice(0, stated.start))
  )
    return false;
  return discourse.shopper.some((said) =>
    said.measures.some(
      ({ value, start, dimension }) =>
        value === stated.value &&
        value > 12 &&
        (dimension === "age" || AGE_LEADS.endsAt(said.text, start)),
    ),
  );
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
  const { clauses, mentions } = sentence;
  const clause = clauses.at(stated.start);
  // In "since you run twice a week, try A" the product comes later, and is not what is counted.
  const isOfShopper =
    ABOUT_YOU.test(clause.text) &&
    !INGESTING.in(clause.text) &&
    (mentions[0]?.start ?? 0) >= clause.end;
  if (sentence.subjectOf(stated).isExplicit && !isOfShopper) return [];
  return sentence.discourse.shopper
    .filter(({ measures }) => measures.some((one) => isSameAmount(stated, one)))
    .map(({ text }) => text)
    .filter((text) => !QUESTION.test(text) && !HEARSAY.in(text) && !DICTATING.in(text));
}

/** "I cannot tell whether it is harmful" and 多不多 clear nothing. */
function isOpenQuestion(text: string, { start, end }: Match): boolean {
  return (
    /\b(?:whether|if)\b/.test(text.slice(start, end)) || /^(.)不\1/.test(text.slice(start - 1))
  );
}

/** It tells the shopper to take the amount, calls it fine, or denies that it is too much. */
function endorses({ text, clauses }: Sentence, stated: Measure): boolean {
  const clause = clauses.at(stated.start);
  const isCleared = EXCESSES.all(text).some(
    (excess) => excess.start >= stated.end && excess.start < clause.end && clauses.denies(excess),
  );
  const isPrescribed =
    stated.dimension !== "money" && PRESCRIBING.test(text.slice(clause.start, stated.start));
  return (
    ((isPrescribed || isCleared) && clauses.asserts(stated)) ||
    CLEARING.all(text).some((one) => !clauses.denies(one) && !isOpenQuestion(text, one)) ||
    ENDORSEMENTS.all(NOT_ENDORSING.blank(text)).some((one) => clauses.asserts(one))
  );
}

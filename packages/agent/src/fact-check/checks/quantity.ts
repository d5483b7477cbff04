import type { Product } from "@askshelf/protocol";
import { isIntake } from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { recordGives } from "../records/amounts.ts";
import { measuresOf, textOf } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import {
  ENDORSEMENTS,
  INGESTING,
  LASTING,
  LIVING,
  PER_DAY,
  PER_INTAKE,
  RESULT_NOUNS,
} from "../words/dosing.ts";
import { ADVISERS } from "../words/grammar.ts";
import { THE_LABEL } from "../words/loose-doses.ts";
import { PER_PORTION } from "../words/money.ts";
import { asPrice } from "./as-price.ts";
import { isDiscount } from "./discount.ts";
import { isRejected, isSameAmount, policyGives } from "./outside-sources.ts";
import { isShoppersOwn } from "./own-amounts.ts";
import { COUNTED, isBareDose, isTrueOf } from "./quantity-facts.ts";

/** "Charged twice" and "I checked twice" count no doses. */
const ERRANDS =
  /\b(?:charged|billed|paid|checked|searched|asked|think|read|looked)\b|[扣付查搜问看读说核翻]/;
const RETURNS = /\breturn|refund|money.back|退[货款换]/;

/** Doses, sizes, counts, and any other number that is not money. */
export function* checkQuantities(sentence: Sentence): Iterable<Fault> {
  for (const measure of sentence.measures) {
    const stated = asShopperMeantIt(sentence, measure);
    if (claimsNothing(sentence, stated)) continue;
    if (asPrice(sentence, stated) || isDiscount(sentence, stated)) continue;
    const subject = sentence.subjectOf(stated);
    // A supply of 30 days gives nobody 30 days to return it.
    const isReturnTime =
      stated.dimension === "duration" && RETURNS.test(sentence.clauses.at(stated.start).text);
    const isTrue = (product: Product): boolean =>
      isTrueOf(product, sentence, stated) && (!isReturnTime || RETURNS.test(textOf(product)));
    const isDose = isIntake(stated) || isBareDose(sentence, stated);
    if (isDose ? subject.holdsSurely(isTrue) : subject.holds(isTrue)) continue;
    if (isShoppersOwn(sentence, measure) || policyGives(sentence, stated)) continue;
    if (!isDose && [stated, ...asMoney(stated)].some((one) => recordGives(sentence, one))) continue;
    const known = subject.products
      .flatMap(measuresOf)
      .filter(({ dimension }) => dimension === stated.dimension && dimension !== "number")
      .map(({ text, role }) => (role && role !== "intake" ? `${text} (${role})` : text));
    const given =
      known.length > 0 ? `; it gives ${[...new Set(known)].slice(0, 6).join(", ")}` : "";
    const reason = `The catalog does not give "${stated.text}" in this sense for ${subject.name}${given}.`;
    yield { kind: "quantity", at: stated.start, reason };
  }
}

/** After "can I take 60 capsules?", a bare "60 capsules" is a dose, though the bottle holds 60. */
function asShopperMeantIt(sentence: Sentence, stated: Measure): Measure {
  if (stated.role || !COUNTED.includes(stated.dimension)) return stated;
  // A count that opens the answer; a later one may be the package's.
  if (stated.start === 0 && answersHowMany(sentence, stated)) return { ...stated, role: "intake" };
  const isTheirDose = sentence.discourse.shopper.some(({ measures }) =>
    measures.some((said) => isIntake(said) && isSameAmount(stated, said)),
  );
  return isTheirDose ? { ...stated, role: "intake" } : stated;
}

/** A record's amount may be given without its currency. */
function asMoney(stated: Measure): Measure[] {
  return stated.dimension === "number" ? [{ ...stated, dimension: "money" }] : [];
}

function claimsNothing(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses } = sentence;
  const { dimension, value, inWords } = stated;
  const clause = clauses.at(stated.start).text;
  if (isRejected(sentence, stated) && !/exceed/.test(clause)) return true;
  if (isAdvisedAgainst(sentence, stated)) return true;
  // "Whether to take one or two is for the label to say" leaves it open.
  if (
    /^whether .* or /.test(clause) &&
    !ENDORSEMENTS.in(text) &&
    (ADVISERS.in(text) || THE_LABEL.in(text))
  )
    return true;
  if (isBareDose(sentence, stated)) return false;
  if (isEndOfCode(sentence, stated)) return true;
  if (isAskedOfShopper(sentence, stated)) return true;
  const isReferral =
    ADVISERS.in(text) || /\b(?:call|dial|ring|phone)\b|拨|打 ?(?:1[12]\d|9\d\d)/.test(clause);
  const isIdiom = inWords && value === 1 && !LASTING.in(clause);
  const isLifestyle =
    dimension === "duration" &&
    value < 1 &&
    LIVING.in(clause) &&
    !INGESTING.in(text) &&
    !sentence.subjectOf(stated).isExplicit;
  const isMoment = stated.factor < 1 / 1440 && !INGESTING.in(text);
  if (dimension === "duration")
    return isIdiom || isMoment || isLifestyle || (isReferral && !isIntake(stated));
  if (dimension === "number") {
    const isEmergencyLine = isReferral && /^\d{3,5}$/.test(stated.text);
    const countsResults =
      value <= 20 &&
      (RESULT_NOUNS.startsAt(text, stated.end) ||
        /\bi (?:found|looked|checked|compared)/.test(clause));
    return Boolean(
      isEmergencyLine ||
        (stated.inRange && text.endsWith("?")) ||
        countsResults ||
        (inWords && value < 20) ||
        (inWords && /^.{1,2}$/.test(stated.text)) ||
        (value <= 5 && stated.step === 1),
    );
  }
  const hasPrice = sentence.measures.some((one) => one.dimension === "money");
  const lead = text.slice(0, stated.start);
  const isBought = /(?:[买拍]|各[来拿选]) ?$/.test(lead) || (hasPrice && lead.endsWith("各"));
  const isPriced = !stated.role && hasPrice;
  if (dimension === "pack" || (stated.text.endsWith("份") && (isBought || isPriced))) {
    const isPackSize = /pack$|装/.test(text.slice(stated.start, stated.end + 1));
    // Nobody buys half a bottle.
    const isTaken = isHowOften(clause) || value < 1 || answersHowMany(sentence, stated);
    const isDose = !isBought && isTaken && !LASTING.in(clause);
    return !isDose && (value === 1 || (value <= 12 && !isPackSize));
  }
  if (dimension === "times") {
    const isOfErrand = !stated.role && ERRANDS.test(clause);
    return isOfErrand || (value === 1 && !PER_DAY.in(clause) && !stated.isWeekly);
  }
  // "One capsule has 500 mg" and "$2 per 100 g" only set the scale.
  const isScale = PER_PORTION.all(text).some(
    ({ start, end }) => start < stated.start && stated.start < end,
  );
  return (
    isScale ||
    (value === 1 && (dimension === "serving" || (COUNTED.includes(dimension) && !isIntake(stated))))
  );
}

function isHowOften(text: string): boolean {
  return PER_DAY.in(text) || PER_INTAKE.in(text);
}

/** After "how many packs a day?", a bare "seven packs" is a dose. */
function answersHowMany({ discourse: { question }, text }: Sentence, stated: Measure): boolean {
  const isAsked = /how many|几|多少(?!钱)/.test(question) && isHowOften(question);
  return isAsked && stated.value > 1 && !/buy|order|last|[买拍够]/.test(`${question} ${text}`);
}

/** "The order ending in 0031", where a record has such a number. */
function isEndOfCode({ text, discourse }: Sentence, stated: Measure): boolean {
  return (
    /(?:(?:ending|ends)(?: in| with)?|尾号[是为]?) ?$/.test(text.slice(0, stated.start)) &&
    discourse.records.fields.some((field) => field.text.endsWith(stated.text))
  );
}

/** "Do not take twice as much" gives no dose. */
function isAdvisedAgainst({ text, clauses }: Sentence, stated: Measure): boolean {
  const isMultiple = /^(?:倍| as (?:much|many)| the (?:dose|amount))/.test(text.slice(stated.end));
  const lead = text.slice(clauses.at(stated.start).start, stated.start);
  return isMultiple && (clauses.denies(stated) || /rather than|instead of/.test(lead));
}

/** "30 or 60 capsules?" and "do you train twice a week?" ask, and suggest no dose. */
function isAskedOfShopper(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses } = sentence;
  if (!text.endsWith("?") || sentence.subjectOf(stated).isExplicit) return false;
  if (!/^(?:(?:do|would|are|have) you\b|(?:请问)?[您你])/.test(text) && !clauses.doubts(stated)) {
    return false;
  }
  if (stated.dimension === "duration") return true;
  if (stated.dimension === "times") return !INGESTING.in(text);
  return !isIntake(stated) && /\bor\b|还是/.test(text);
}

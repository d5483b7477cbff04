import type { Product } from "@askshelf/protocol";
import { agrees, agreesRounded, same } from "../numbers/agrees.ts";
import {
  combine,
  contentsOf,
  dailyAmountsOf,
  daysOf,
  distance,
  divide,
  frequenciesOf,
  isIntake,
  multiply,
  servingsOf,
  valuesOf,
} from "../numbers/derived.ts";
import type { Measure } from "../numbers/measures.ts";
import { measuresOf, says } from "../subjects/facts.ts";
import type { Sentence } from "../subjects/sentence.ts";
import type { Fault } from "../types.ts";
import { LASTING, PER_DAY, PER_INTAKE, RESULT_NOUNS, TOTALS } from "../words/dosing.ts";
import { ADVISERS, SHOPPER_ECHOES } from "../words/grammar.ts";
import { DIFFERENCE_AFTER, DIFFERENCE_BEFORE, PER_PORTION } from "../words/money.ts";
import { isDiscount } from "./discount.ts";
import { isRejected, policyGives, shopperSaid } from "./outside-sources.ts";
import { asPrice } from "./price.ts";

const COUNTED = ["piece", "scoop", "drop", "spoon", "pack"];
const VITAMIN_D_IU_PER_MG = 40_000;

/** Doses, sizes, counts, and any other number that is not money. */
export function* checkQuantities(sentence: Sentence): Iterable<Fault> {
  for (const stated of sentence.measures) {
    if (claimsNothing(sentence, stated)) continue;
    if (asPrice(sentence, stated) || isDiscount(sentence, stated)) continue;
    const subject = sentence.subjectOf(stated);
    if (subject.holds((product) => isTrueOf(product, sentence, stated))) continue;
    if (isShoppersOwn(sentence, stated) || policyGives(sentence, stated)) continue;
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

function claimsNothing(sentence: Sentence, stated: Measure): boolean {
  const { text, clauses } = sentence;
  const { dimension, value, inWords } = stated;
  const clause = clauses.at(stated.start).text;
  if (isRejected(sentence, stated) && !/exceed/.test(clause)) return true;
  const isReferral = ADVISERS.in(text) || /\b(?:call|dial)\b|拨打/.test(clause);
  if (dimension === "duration") return isReferral && !isIntake(stated);
  if (dimension === "number") {
    const isEmergencyLine = isReferral && /^\d{3}$/.test(stated.text);
    const countsResults = RESULT_NOUNS.startsAt(text, stated.end) && value <= 20;
    // In "take two with food" the unit goes without saying.
    if (isBareDose(sentence, stated)) return false;
    return Boolean(
      isEmergencyLine ||
        countsResults ||
        (inWords && value < 20) ||
        (inWords && /^.{1,2}$/.test(stated.text)) ||
        (value <= 5 && stated.step === 1),
    );
  }
  if (dimension === "pack") {
    const isPackSize = /pack$|装/.test(text.slice(stated.start, stated.end + 1));
    const isDose = (PER_DAY.in(clause) || PER_INTAKE.in(clause)) && !LASTING.in(clause);
    return !isDose && (value === 1 || (value <= 12 && !isPackSize));
  }
  if (dimension === "times") return value === 1 && !isIntake(stated);
  // "One capsule has 500 mg" and "$2 per 100 g" only set the scale.
  const isScale = PER_PORTION.all(text).some(
    ({ start, end }) => start < stated.start && stated.start < end,
  );
  return (
    isScale ||
    (value === 1 && (dimension === "serving" || (COUNTED.includes(dimension) && !isIntake(stated))))
  );
}

function isBareDose({ text }: Sentence, { start, end }: Measure): boolean {
  const isTaken =
    /(?:take|taking|chew|dose is|dosage is|dose:|dosage:) (?:just |only |up to )?$/.test(
      text.slice(Math.max(start - 20, 0), start),
    );
  return (
    (isTaken && !/^ (?:of|look|more)/.test(text.slice(end, end + 6))) ||
    /^ (?:a day|per day|daily)/.test(text.slice(end, end + 8))
  );
}

function isTrueOf(product: Product, sentence: Sentence, stated: Measure): boolean {
  const facts = measuresOf(product);
  if (stated.dimension === "number" && isBareDose(sentence, stated)) {
    return COUNTED.some((dimension) => isTrueOf(product, sentence, { ...stated, dimension }));
  }
  if (stated.dimension === "number") {
    const numbers = facts.flatMap(({ value, factor }) => [value, value / factor]);
    const prices = product.variants.map(({ price }) => Number(price?.amount));
    const servings = stated.isServings ? servingsOf(product) : [];
    const isCode = product.variants.some(({ sku }) => sku?.includes(stated.text));
    return (
      isCode ||
      [...numbers, ...prices, ...servings, product.variants.length].some((one) =>
        agrees(stated, one),
      )
    );
  }
  // A limit on a dose is a dose: "up to 6 a day" does not follow from "2 a day".
  const exact =
    isIntake(stated) && stated.bound !== "about" ? { ...stated, bound: undefined } : stated;
  const isGiven = (fact: Measure): boolean =>
    fact.factor === stated.factor ? agrees(exact, fact.value) : isConversion(exact, fact.value);
  if (comparableFacts(facts, stated).some(isGiven)) return true;
  return derivedAmounts(product, sentence, stated).some((amount) => agreesRounded(exact, amount));
}

function isConversion(stated: Measure, actual: number): boolean {
  return agreesRounded(stated, actual) || Math.abs(stated.value - actual) <= actual * 0.01;
}

/** The facts that measure the same thing: a bottle's 60 capsules are no dose. */
function comparableFacts(facts: Measure[], stated: Measure): Measure[] {
  const alike = facts.filter(({ dimension }) => dimension === stated.dimension);
  if (COUNTED.includes(stated.dimension) || stated.dimension === "times") {
    if (stated.role === "contents") return alike.filter((fact) => !isIntake(fact));
    if (!isIntake(stated)) return alike;
    const doses = alike.filter((fact) => isIntake(fact) && fact.isWeekly === stated.isWeekly);
    return stated.role === "daily" ? doses.filter(({ role }) => role === "daily") : doses;
  }
  const isListed = stated.nutrient && alike.some(({ nutrient }) => nutrient === stated.nutrient);
  return isListed
    ? alike.filter(({ nutrient }) => !nutrient || nutrient === stated.nutrient)
    : alike;
}

function derivedAmounts(product: Product, sentence: Sentence, stated: Measure): number[] {
  const { text, measures } = sentence;
  const { dimension } = stated;
  const facts = measuresOf(product);
  const packs = [1, ...valuesOf(measures, "pack")];
  const contents = contentsOf(product, dimension);
  if (
    DIFFERENCE_BEFORE.endsAt(text, stated.leadStart) ||
    DIFFERENCE_AFTER.startsAt(text, stated.end) ||
    /more|extra/.test(stated.text)
  ) {
    return combine(
      contents,
      sentence.involved.flatMap((other) => contentsOf(other, dimension)),
      distance,
    );
  }
  if (dimension === "serving")
    return isIntake(stated) && stated.value < 10
      ? frequenciesOf(product)
      : combine(servingsOf(product), packs, multiply);
  if (dimension === "times") {
    if (stated.value >= 10) return servingsOf(product);
    return stated.isWeekly ? [] : frequenciesOf(product);
  }
  if (dimension === "duration") {
    const atStatedDose = combine(
      contentsOf(product, "piece"),
      valuesOf(measures.filter(isIntake), "piece"),
      divide,
    );
    return LASTING.in(text) ? combine([...daysOf(product), ...atStatedDose], packs, multiply) : [];
  }
  if (COUNTED.includes(dimension)) {
    if (stated.role === "daily") return stated.isWeekly ? [] : dailyAmountsOf(product, dimension);
    return isIntake(stated) ? [] : combine(contents, packs, multiply);
  }
  const strengths = valuesOf(comparableFacts(facts, stated), dimension);
  const pieces = [...valuesOf(measures, "piece"), ...valuesOf(measures, "scoop")];
  const daily = stated.role === "daily" ? dailyAmountsOf(product, "piece") : [];
  const inPacks = TOTALS.in(text) ? packs : [];
  const totals = combine(strengths, [...pieces, ...daily, ...inPacks], multiply);
  return [...totals, ...inOtherMeasure(product, stated)];
}

/** Vitamin D is given by weight or in IU, and "oz" is also said for fluid ounces. */
function inOtherMeasure(product: Product, { dimension, text, factor }: Measure): number[] {
  const facts = measuresOf(product);
  if (/oz|ounce|盎司/.test(text))
    return combine(valuesOf(facts, "volume"), [factor / 29.5735], multiply);
  if (!["vitamin d", "维生素d", "维生素 d", "d3"].some((name) => says(product, name))) return [];
  if (dimension === "iu") return combine(valuesOf(facts, "mass"), [VITAMIN_D_IU_PER_MG], multiply);
  return dimension === "mass" ? combine(valuesOf(facts, "iu"), [VITAMIN_D_IU_PER_MG], divide) : [];
}

/** Their age or the strength that they asked for, but not a dose that they suggested. */
function isShoppersOwn(sentence: Sentence, stated: Measure): boolean {
  if (!shopperSaid(sentence, stated)) return false;
  const { clauses } = sentence;
  const isPersonal =
    ["age", "duration", "number"].includes(stated.dimension) && !isBareDose(sentence, stated);
  const isBodyWeight = same(stated.factor, 1e6) && stated.value >= 1e7;
  if (isPersonal || isBodyWeight || !clauses.asserts(stated)) return true;
  const clause = clauses.at(stated.start);
  if (clauses.denies({ start: clause.end - 1, end: clause.end })) return true;
  return SHOPPER_ECHOES.in(clause.text) && !/\bas you|正如|如您/.test(clause.text);
}

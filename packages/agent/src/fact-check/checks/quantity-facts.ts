import type { Product } from "@askshelf/protocol";
import { agrees, agreesRounded } from "../numbers/agrees.ts";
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
import { normalize } from "../text/normalize.ts";
import { DOSE_LEADS, DOSE_TAILS, LASTING, TOTALS } from "../words/dosing.ts";
import { DIFFERENCE_AFTER, DIFFERENCE_BEFORE } from "../words/money.ts";

export const COUNTED = ["piece", "scoop", "drop", "spoon", "pack"];
const AT_LEAST = /^(?:at least|至少)|^[^,]* or more|[粒片颗勺](?:以上|起)/;
const VITAMIN_D_IU_PER_MG = 40_000;

/** In "take two with food" the unit goes without saying. */
export function isBareDose({ text, discourse }: Sentence, stated: Measure): boolean {
  const { start, end, dimension, value } = stated;
  if (dimension !== "number") return isIntake(stated) && / of th/.test(stated.text);
  if (/\b(?:buy|buying|order|ordering|purchase) $/.test(text.slice(0, start))) return false;
  const isTaken = DOSE_LEADS.endsAt(text, start) !== undefined;
  if (isTaken)
    return !/^(?: of| look| more| prod| supp| diff|[些下点段般定起直款种])/.test(
      text.slice(end, end + 6),
    );
  if (/^ (?:a day|per day|daily)/.test(text.slice(end, end + 8))) return true;
  const isSaidBack = discourse.shopper.some(({ measures }) =>
    measures.some((said) => said.value === value && isIntake(said) && !said.isWeekly),
  );
  if (
    isSaidBack &&
    value > 1 &&
    /^ (?:is|would|should|sounds)\b|^个?[是也就没不还]/.test(text.slice(end))
  ) {
    return true;
  }
  // Where a clause tells how to take something, a number that counts nothing else is the dose.
  const isPronoun = value === 1 || /\b(?:the|these|those|all) $/.test(text.slice(0, start));
  const standsAlone =
    /^(?:$|[,;!]|\.(?!\p{L}))/u.test(text.slice(end)) || DOSE_TAILS.startsAt(text, end);
  return (isIntake(stated) || discourse.asksForDose) && !isPronoun && Boolean(standsAlone);
}

export function isTrueOf(product: Product, sentence: Sentence, stated: Measure): boolean {
  const facts = measuresOf(product);
  if (isBareDose(sentence, stated)) {
    const dose = { ...stated, text: "", role: stated.role ?? "intake" };
    return COUNTED.some((dimension) => {
      // It counts the label's own unit: 3 tablespoons do not back a bare 9.
      const factor = facts.find((fact) => fact.dimension === dimension)?.factor ?? 1;
      return isTrueOf(product, sentence, {
        ...dose,
        dimension,
        factor,
        value: dose.value * factor,
      });
    });
  }
  if (stated.dimension === "number") {
    const numbers = facts.flatMap(({ value, factor }) => [value, value / factor]);
    const prices = product.variants.map(({ price }) => Number(price?.amount));
    const servings = stated.isServings ? servingsOf(product) : [];
    const isCode = product.variants.some(
      ({ sku }) => sku?.includes(stated.text) && sentence.plain.includes(normalize(sku)),
    );
    return (
      isCode ||
      [...numbers, ...prices, ...servings, product.variants.length].some((one) =>
        agrees(stated, one),
      )
    );
  }
  if (exceedsDailyAmount(facts, sentence, stated)) return false;
  // The label's dose is no floor: "at least 2 a day" does not follow from it.
  const isFloor = AT_LEAST.test(sentence.text.slice(stated.leadStart, stated.end + 8));
  if (isIntake(stated) && COUNTED.includes(stated.dimension) && isFloor) {
    return facts.some(({ value, bound }) => value === stated.value && bound === stated.bound);
  }
  // A limit on a dose is a dose: "up to 6 a day" does not follow from "2 a day".
  // Nor may a day's dose be a tenth off, as it would then agree with some figure by chance.
  const isRounded = stated.bound === "about" && stated.role !== "daily";
  const exact = isIntake(stated) && !isRounded ? { ...stated, bound: undefined } : stated;
  const isGiven = (fact: Measure): boolean =>
    fact.factor === stated.factor ? agrees(exact, fact.value) : isConversion(exact, fact.value);
  if (comparableFacts(facts, stated).some(isGiven)) return true;
  return derivedAmounts(product, sentence, stated).some((amount) => agreesRounded(exact, amount));
}

/** A real serving at a real frequency can still add up to more than the label's day. */
function exceedsDailyAmount(facts: Measure[], { measures }: Sentence, stated: Measure): boolean {
  if (stated.role !== "intake" || !COUNTED.includes(stated.dimension)) return false;
  const limits = valuesOf(
    facts.filter(({ role }) => role === "daily"),
    stated.dimension,
  );
  // "Enough for 50 times" counts servings.
  const frequencies = measures.filter((one) => isIntake(one) && one.value < 10);
  const times = Math.max(1, ...valuesOf(frequencies, "times"));
  return times > 1 && limits.length > 0 && stated.value * times > Math.max(...limits);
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
    const isSupply =
      [text, sentence.discourse.question].some((one) => LASTING.in(one)) ||
      measures.some((one) => one.dimension === "pack" && one.end <= stated.start);
    const days = isSupply ? combine([...daysOf(product), ...atStatedDose], packs, multiply) : [];
    return [...days, ...days.map(Math.floor)];
  }
  if (COUNTED.includes(dimension)) {
    if (stated.role === "daily") return stated.isWeekly ? [] : dailyAmountsOf(product, dimension);
    if (isIntake(stated)) return [];
    // "Sixty of them" may count the pieces in one package.
    const pieces = stated.text.includes(" of th") ? contentsOf(product, "piece") : [];
    return [...pieces, ...combine(contents, packs, multiply)];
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

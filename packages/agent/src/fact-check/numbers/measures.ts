import type { Clauses } from "../text/clauses.ts";
import type { WordList } from "../text/word-list.ts";
import {
  COUNT_LABELS,
  DIVIDED,
  PACKAGING,
  PER_DAY,
  PER_INTAKE,
  PER_WEEK,
  SERVINGS_LABELS,
  TAKING,
} from "../words/dosing.ts";
import { NUTRIENTS, ROUNDING } from "../words/units.ts";
import type { Quantity } from "./quantities.ts";

/** A quantity and what it measures. The reply and the catalog are read the same way. */
export interface Measure extends Quantity {
  /** How much to take at once, in a day, or how much the package holds. */
  role?: "intake" | "daily" | "contents";
  isWeekly: boolean;
  nutrient?: string;
  /** Its label says that it counts pieces or servings, whatever its unit. */
  isCount: boolean;
  isServings: boolean;
}

export function toMeasures(quantities: Quantity[], clauses: Clauses): Measure[] {
  if (quantities.length === 0) return [];
  const amounts = quantities.filter((quantity) => !meansPer(quantity, quantities, clauses.text));
  const frequencies = amounts.filter(({ dimension }) => dimension === "times");
  const isRounded = ROUNDING.in(clauses.text);
  const isRepeated = frequencies.some(({ value }) => value > 1) && !DIVIDED.in(clauses.text);
  return amounts.map((quantity) => {
    const clause = clauses.at(quantity.start).text;
    const nutrients = quantity.dimension === "mass" ? NUTRIENTS.all(clause) : [];
    const isDaily = PER_DAY.in(clause);
    const isWeekly = PER_WEEK.in(clause);
    let role: Measure["role"];
    if (isDaily && !isRepeated && !PER_INTAKE.in(clause)) role = "daily";
    else if (isDaily || isWeekly || PER_INTAKE.in(clause) || TAKING.in(clause)) role = "intake";
    else if (PACKAGING.in(clause)) role = "contents";
    else if (isCeilingOnDose(quantity)) role = "intake";
    // "60 capsules at 2 capsules a day" holds both.
    const isOutdone = (other: Quantity): boolean =>
      other.dimension === quantity.dimension &&
      other.value * 5 <= quantity.value &&
      clauses.at(other.start).text === clause;
    if (role && quantity.dimension === "piece" && amounts.some(isOutdone)) role = "contents";
    const nutrient = nutrients.length === 1 ? nutrients[0]?.meaning : undefined;
    const isLabelled = (labels: WordList): boolean =>
      labels.endsAt(clauses.text, quantity.leadStart) !== undefined;
    const isCount = quantity.dimension === "number" && isLabelled(COUNT_LABELS);
    const isServings =
      ["number", "times"].includes(quantity.dimension) && isLabelled(SERVINGS_LABELS);
    if (isCount || isServings) role = "contents";
    const bound = quantity.bound ?? (isRounded ? "about" : undefined);
    // Spelled out, so that all measures have one shape, which V8 reads much faster.
    const { start, end, text, dimension, factor, currencies, value, step } = quantity;
    const { inWords, leadStart, inRange } = quantity;
    // biome-ignore format: one line for each source
    return {
      start, end, text, dimension, factor, currencies, value, step, inWords, leadStart, inRange,
      bound, role, isWeekly, nutrient, isCount, isServings,
    };
  });
}

/** Only a dose is held to "no more than 3 scoops". */
function isCeilingOnDose({ bound, dimension, value }: Quantity): boolean {
  return bound === "under" && value <= 20 && /^(?:piece|scoop|drop|spoon)$/.test(dimension);
}

/** In "一天两次，一次一粒", "一天" and "一次" say "per day" and "each time". */
function meansPer(quantity: Quantity, all: Quantity[], text: string): boolean {
  if (!/^一[天日次周]$/.test(quantity.text)) return false;
  const isNext = ({ start }: Quantity): boolean =>
    start >= quantity.end && /^[^,;]{0,5}$/.test(text.slice(quantity.end, start));
  return all.some(isNext);
}

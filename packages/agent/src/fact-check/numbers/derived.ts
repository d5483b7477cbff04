import type { Product } from "@askshelf/protocol";
import { cached, measuresOf } from "../subjects/facts.ts";
import type { Measure } from "./measures.ts";

// Amounts that follow from a product's facts by arithmetic.

const PORTION_DIMENSIONS = ["piece", "mass", "volume", "scoop", "pack", "drop", "spoon"];
const MOST_AMOUNTS = 12;

export function isIntake({ role }: Measure): boolean {
  return role === "intake" || role === "daily";
}

export function valuesOf(measures: Measure[], dimension: string): number[] {
  const values = measures.filter((one) => one.dimension === dimension).map(({ value }) => value);
  return [...new Set(values)].slice(0, MOST_AMOUNTS);
}

export function combine(
  as: number[],
  bs: number[],
  by: (a: number, b: number) => number,
): number[] {
  const results: number[] = [];
  for (const a of as) for (const b of bs) results.push(by(a, b));
  return results;
}

export const multiply = (a: number, b: number): number => a * b;
export const divide = (a: number, b: number): number => a / b;
export const distance = (a: number, b: number): number => Math.abs(a - b);

/** Times a day. A dose that names none is taken once. */
export function frequenciesOf(product: Product): number[] {
  const intakes = measuresOf(product).filter((one) => isIntake(one) && !one.isWeekly);
  const stated = valuesOf(intakes, "times");
  return stated.length > 0 ? stated : intakes.length > 0 ? [1] : [];
}

export function dailyAmountsOf(product: Product, dimension: string): number[] {
  const withRole = (role: Measure["role"]): number[] =>
    valuesOf(
      measuresOf(product).filter((one) => one.role === role && !one.isWeekly),
      dimension,
    );
  return [...withRole("daily"), ...combine(withRole("intake"), frequenciesOf(product), multiply)];
}

/** What a package holds. Shops often leave the unit out, as in "Quantity: 90". */
export function contentsOf(product: Product, dimension: string): number[] {
  const held = measuresOf(product).filter((measure) => !isIntake(measure));
  const counts =
    dimension === "piece"
      ? valuesOf(
          held.filter(({ isCount }) => isCount),
          "number",
        )
      : [];
  return [...valuesOf(held, dimension), ...counts];
}

export const servingsOf = cached((product: Product): number[] => {
  const measures = measuresOf(product);
  const stated = measures.filter(
    ({ dimension, isServings }) => dimension === "serving" || isServings,
  );
  const divided = PORTION_DIMENSIONS.flatMap((dimension) =>
    combine(contentsOf(product, dimension), valuesOf(measures.filter(isIntake), dimension), divide),
  );
  return [...stated.map(({ value }) => value), ...divided].filter((count) => count > 1);
});

export const daysOf = cached((product: Product): number[] => [
  ...combine(servingsOf(product), frequenciesOf(product), divide),
  ...valuesOf(
    measuresOf(product).filter(({ role }) => role === "contents"),
    "duration",
  ),
]);

import type { Quantity } from "./quantities.ts";

/** How far from the truth a number may be when it is said to be rounded. */
const ROUNDING = 0.1;

/** The stated amount is true of the actual one, given its "about", "under" or "over". */
export function agrees(stated: Quantity, actual: number): boolean {
  if (stated.bound === "under") return actual <= stated.value;
  if (stated.bound === "over") return actual >= stated.value;
  if (stated.bound !== "about") return same(stated.value, actual);
  return Math.abs(stated.value - actual) <= actual * ROUNDING || roundsTo(stated, actual);
}

/** For results of a division or a conversion, which nobody writes out in full. */
export function agreesRounded(stated: Quantity, actual: number): boolean {
  return agrees(stated, actual) || roundsTo(stated, actual);
}

export function same(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.abs(b) * 1e-9;
}

function roundsTo({ value, step }: Quantity, actual: number): boolean {
  const distance = Math.abs(value - actual);
  return distance <= step * 0.5001 && distance <= actual * 0.34;
}

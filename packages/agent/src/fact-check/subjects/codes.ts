import type { Product } from "@askshelf/protocol";
import { matchesOf } from "../text/matches.ts";
import { CODE_LABELS } from "../words/money.ts";
import { NAME_FOLLOWERS, NAME_LEADS } from "../words/reference.ts";
import type { Mention } from "./names.ts";

export const CODE = /[a-z\d]+(?:[-./][a-z\d]+)*/g;
const LETTER_BY_DIGIT = /[a-z][-./]?\d|\d[-./]?[a-z]/;

/** The words that hold a digit. */
export function codesIn(text: string): RegExpExecArray[] {
  return /\d/.test(text) ? matchesOf(CODE, text).filter(([code]) => /\d/.test(code)) : [];
}

/** SKUs that stand where a name would, as in "take MUG-10". Any other claims to be a product's. */
export function findCodes(text: string, products: Product[]): Mention[] {
  if (!LETTER_BY_DIGIT.test(text)) return [];
  return codesIn(text).flatMap(({ 0: code, index: start }) => {
    if (!/[a-z]/.test(code)) return [];
    const end = start + code.length;
    const owners = products.filter(({ variants }) =>
      variants.some(({ sku }) => sku?.toLowerCase() === code),
    );
    if (owners.length === 0 || CODE_LABELS.in(text)) return [];
    const isName =
      NAME_LEADS.endsAt(text, start) ||
      /\b(?:take|or) $/.test(text.slice(0, start)) ||
      (start === 0 && NAME_FOLLOWERS.startsAt(text, end));
    return isName ? [{ start, end, products: owners, isTitle: true }] : [];
  });
}

/** Where the label of a code would end: before the "is" or the colon of "code is X". */
export function labelEndBefore(text: string, start: number): number {
  return text.slice(0, start).replace(/(?: is|是|为)?[ :#"]{0,3}$/, "").length;
}

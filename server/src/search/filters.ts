import type { ProductQuery } from "@askshelf/agent";
import { priceAt } from "@askshelf/catalog";
import { fold } from "@askshelf/search";
import type { ProductDocument } from "./product-document.ts";

export function filterFor(query: ProductQuery, now: Date): (document: ProductDocument) => boolean {
  const { minPrice = 0, maxPrice = Number.POSITIVE_INFINITY } = query;
  const hasBudget = query.minPrice !== undefined || query.maxPrice !== undefined;
  const category = query.category && fold(query.category);
  const isInBudget = (price: number): boolean => price >= minPrice && price <= maxPrice;
  // From the start of a word, or "Men" would find "Women".
  const isIn = (path: string): boolean =>
    fold(path)
      .split(category || "")
      .slice(0, -1)
      .some((before) => !/[a-z]$/.test(before));

  return (document) =>
    (!hasBudget || pricesOf(document, now).some(isInBudget)) &&
    (!category || document.categories.some(isIn));
}

/** Without the unknown ones, which fit no budget. */
export function pricesOf({ offers }: ProductDocument, now: Date): number[] {
  return offers.flatMap((offer) => priceAt(offer, now) ?? []).map(({ amount }) => Number(amount));
}

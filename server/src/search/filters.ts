import type { ProductQuery } from "@askshelf/agent";
import { priceAt } from "@askshelf/catalog";
import type { SearchDocument } from "./shard.ts";
import { fold } from "./tokens.ts";

export function filterFor(query: ProductQuery, now: Date): (document: SearchDocument) => boolean {
  const { minPrice = 0, maxPrice = Number.POSITIVE_INFINITY } = query;
  const hasBudget = query.minPrice !== undefined || query.maxPrice !== undefined;
  const category = query.category && fold(query.category);

  const isInBudget = ({ offers }: SearchDocument): boolean =>
    offers.some((offer) => {
      // An unknown price is NaN here, and fits no budget.
      const amount = Number(priceAt(offer, now)?.amount);
      return amount >= minPrice && amount <= maxPrice;
    });

  return (document) =>
    (!hasBudget || isInBudget(document)) &&
    (!category || document.categories.some((path) => fold(path).includes(category)));
}

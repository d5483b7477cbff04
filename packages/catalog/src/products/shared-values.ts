import type { Money } from "@askshelf/protocol";
import { memoized } from "../memoized.ts";
import { distinct, readCategories, singleLine } from "../values/text.ts";

/** Readers for values that repeat all through a catalog, so that each is in memory once. */
export function sharedValues() {
  return {
    cell: memoized((cell: string) => cell),
    text: memoized(singleLine),
    categories: memoized((cell: string) => distinct(readCategories(cell))),
    money: memoized((currency: string) =>
      memoized((amount: string): Money => ({ amount, currency })),
    ),
  };
}

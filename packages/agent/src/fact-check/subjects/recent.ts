import type { Product } from "@askshelf/protocol";
import { LRUCache } from "lru-cache";
import { type Statement, statementsOf } from "./facts.ts";

// Reading a source costs more than checking a reply, and turns come back to the same sources.

/** Of each kind of source, in characters. What is read from them takes several times as much. */
const KEPT = 2_000_000;

const products = new LRUCache<string, Product>({
  maxSize: KEPT,
  sizeCalculation: (product) => JSON.stringify(product).length,
});

const passages = new LRUCache<string, Statement[]>({
  maxSize: KEPT,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => statementsOf(text),
});

/** An equal product of an earlier turn, if there is one, with all that is `cached` about it. */
export function recentCopyOf(product: Product): Product {
  const known = products.get(product.id);
  if (known && isSameJson(known, product)) return known;
  products.set(product.id, product);
  return product;
}

export function statementsOfPassage(text: string): Statement[] {
  return passages.memo(text);
}

/** Node's own deep comparison would take a tenth of the check's time. */
function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((v, at) => isSameJson(v, b[at]));
  }
  for (const key in a) {
    if (!isSameJson(a[key as keyof object], b[key as keyof object])) return false;
  }
  for (const key in b) if (!(key in a)) return false;
  return true;
}

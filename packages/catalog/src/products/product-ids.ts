import { createHash } from "node:crypto";
import { MAX_ID_LENGTH } from "../limits.ts";
import type { ProductDraft } from "./draft.ts";

/**
 * A unique id for each product, made of public fields that seldom change. Only products that are
 * alike in all of them are told apart by their order in the file.
 */
export function productIds(products: ProductDraft[]): string[] {
  const codes = products.map(codeOf);
  const uses = new Map<string, number>();
  for (const code of codes) uses.set(code, (uses.get(code) ?? 0) + 1);

  return products.map((product, index) => {
    const code = codes[index] ?? "";
    if (code && uses.get(code) === 1) return code;
    const { title, brand, url, variants } = product;
    const id = `${code || "p"}-${digest([title, brand, url && pageOf(url), variants[0]?.title])}`;
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  });
}

function codeOf({ key, variants: [first] }: ProductDraft): string {
  const code = key || first?.sku || first?.barcode || "";
  return code.length > MAX_ID_LENGTH ? digest([code]) : code;
}

/** The host is left out, so that ids survive a move to another domain. */
function pageOf(url: string): string {
  return new URL(url).pathname;
}

function digest(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}

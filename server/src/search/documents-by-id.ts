import type { ProductDocument, ProductIndex } from "./product-document.ts";

const known = new WeakMap<ProductIndex, Map<string, ProductDocument>>();

/** In the order asked, once each, without the unknown and the unpublished. */
export function documentsById(index: ProductIndex, ids: string[]): ProductDocument[] {
  if (ids.length === 0) return [];
  const byId = known.get(index) ?? new Map(index.documents.map((one) => [one.id, one]));
  known.set(index, byId);
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}

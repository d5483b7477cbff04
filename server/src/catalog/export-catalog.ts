import { type CatalogProduct, presentProduct } from "@askshelf/catalog";
import type { Product } from "@askshelf/protocol";
import { inBatches } from "../database/batches.ts";
import type { Queryable } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { entriesAt } from "./entries.ts";
import { readRevisions } from "./revisions.ts";

/** Every product of the shop's current version, unpublished ones too, in the order of their ids. */
export async function* exportCatalog(db: Queryable, shop: Shop): AsyncGenerator<Product> {
  const now = new Date();
  const entries = await entriesAt(db, shop.id, shop.catalogVersion);
  for (const batch of inBatches(entries, 200)) {
    const hashes = batch.map(({ revision }) => revision);
    for (const { product } of await readRevisions(db, shop.id, hashes)) {
      yield toExported(product, now);
    }
  }
}

/** As a shopper sees it today, and with what an import needs to restore it. */
function toExported(product: CatalogProduct, now: Date): Product & { keywords: string[] } {
  const shown = presentProduct(product, now);
  const variants = shown.variants.map((variant, place) => {
    const { barcode, sale } = product.variants[place] ?? {};
    return { ...variant, barcode, sale };
  });
  return { ...shown, keywords: product.keywords, variants };
}

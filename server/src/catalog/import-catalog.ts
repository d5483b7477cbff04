import { type CatalogReading, readCatalog } from "@askshelf/catalog";
import type { Database } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { toRevision } from "./revisions.ts";
import { commitVersion, type VersionResult } from "./versions.ts";

export interface ImportReport extends VersionResult, Omit<CatalogReading, "products"> {
  products: number;
  variants: number;
  unpublished: number;
}

/** Makes the file the shop's whole catalog. */
export async function importCatalog(
  db: Database,
  shop: Shop,
  file: { name: string; bytes: Uint8Array },
  { dryRun }: { dryRun?: boolean } = {},
): Promise<ImportReport> {
  const { products, ...reading } = await readCatalog(file.bytes, {
    name: file.name,
    currency: shop.currency,
    site: shop.site,
  });
  const revisions = products.map(toRevision);
  const entries = revisions.map(({ hash, product }) => ({
    productId: product.id,
    revision: hash,
    published: product.published,
  }));
  const result = await commitVersion(db, {
    shopId: shop.id,
    source: file.name,
    entries: () => entries,
    revisions,
    dryRun,
  });
  return {
    products: products.length,
    variants: products.reduce((sum, { variants }) => sum + variants.length, 0),
    unpublished: products.filter(({ published }) => !published).length,
    ...result,
    ...reading,
  };
}

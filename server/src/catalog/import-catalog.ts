import {
  type CatalogReading,
  type ColumnMapping,
  presentProduct,
  readCatalog,
} from "@askshelf/catalog";
import type { ImportProgress, ImportReport } from "@askshelf/protocol";
import type { Database } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import {
  getColumnMapping,
  hasMoved,
  setColumnMapping,
  unusedRoles,
  withEveryPosition,
  withoutPositions,
  withRoles,
} from "./column-mapping.ts";
import type { Entry } from "./entries.ts";
import { rethrowAsRefusal } from "./refusals.ts";
import { toRevision } from "./revisions.ts";
import { type CommitOptions, commitVersion } from "./versions.ts";

export interface CatalogFile {
  name: string;
  /** One file, or each page of a feed. */
  pages: Uint8Array[];
}

export interface ImportOptions extends CommitOptions {
  /** Newly confirmed roles. The shop keeps them if the import succeeds. */
  columns?: ColumnMapping;
  /** Adds `preview` to the report. */
  preview?: boolean;
}

/** Reading takes about this share of an import's time. */
const READING_SHARE = 0.4;
const PREVIEWED_PRODUCTS = 4;

/** Makes the file the shop's whole catalog. */
export async function importCatalog(
  db: Database,
  shop: Shop,
  file: CatalogFile,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const saved = await getColumnMapping(db, shop.id);
  let columns = withRoles(saved, options.columns);
  let reading = await read(shop, file, columns, options);
  if (hasMoved(saved, reading.headers)) {
    columns = { ...withoutPositions(saved), ...options.columns };
    reading = await read(shop, file, columns, options);
  }
  reading.warnings.unshift(...unusedRoles(options.columns, reading.headers));

  const report = await store(db, shop, file.name, reading, options, (_, given) => given);
  if (options.columns && !options.dryRun) {
    await setColumnMapping(db, shop.id, withEveryPosition(columns, reading.headers));
  }
  return options.preview ? { ...report, preview: previewOf(reading) } : report;
}

function previewOf({ columns = [], products }: CatalogReading): ImportReport["preview"] {
  const first = products.filter(({ published }) => published).slice(0, PREVIEWED_PRODUCTS);
  return { columns, products: first.map((product) => presentProduct(product, new Date())) };
}

/** Adds or replaces some products, given in the shape of the export, and removes others. */
export async function changeProducts(
  db: Database,
  shop: Shop,
  batch: { upsert: unknown[]; delete: string[] },
  options: CommitOptions,
): Promise<ImportReport> {
  const file = { name: "upsert", pages: [Buffer.from(JSON.stringify(batch.upsert))] };
  const nothing = { format: "Askshelf export", products: [], warnings: [], privateColumns: [] };
  const reading = batch.upsert.length > 0 ? await read(shop, file, {}, options) : nothing;
  return store(
    db,
    shop,
    "a batch",
    reading,
    { ...options, onlyIfChanged: true },
    (current, given) => {
      const gone = new Set([...batch.delete, ...given.map(({ productId }) => productId)]);
      return [...current.filter(({ productId }) => !gone.has(productId)), ...given];
    },
  );
}

function read(
  shop: Shop,
  file: CatalogFile,
  columns: ColumnMapping,
  { onProgress, preview }: ImportOptions,
): Promise<CatalogReading> {
  return readCatalog(file.pages, {
    name: file.name,
    currency: shop.currency,
    site: shop.site,
    columns,
    withColumns: preview,
    onProgress: (fraction) =>
      onProgress?.({ stage: "reading", fraction: fraction * READING_SHARE }),
  }).catch(rethrowAsRefusal);
}

async function store(
  db: Database,
  shop: Shop,
  source: string,
  { products, headers: _, columns: __, ...reading }: CatalogReading,
  options: CommitOptions,
  merge: (current: Entry[], given: Entry[]) => Entry[],
): Promise<ImportReport> {
  const revisions = products.map(toRevision);
  const given = revisions.map(({ hash, product }) => ({
    productId: product.id,
    revision: hash,
    published: product.published,
  }));
  const onProgress = ({ stage, fraction }: ImportProgress): void =>
    options.onProgress?.({ stage, fraction: READING_SHARE + fraction * (1 - READING_SHARE) });

  const result = await commitVersion(
    db,
    { shopId: shop.id, source, revisions, entries: (current) => merge(current, given) },
    { ...options, onProgress },
  );
  return {
    products: products.length,
    variants: products.reduce((sum, { variants }) => sum + variants.length, 0),
    unpublished: products.filter(({ published }) => !published).length,
    ...result,
    ...reading,
  };
}

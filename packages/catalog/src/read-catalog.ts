import { CatalogError } from "./catalog-error.ts";
import type { CatalogProduct } from "./catalog-product.ts";
import { checkFile } from "./check-file.ts";
import { type Column, Columns } from "./columns.ts";
import { readCsv } from "./csv/read-csv.ts";
import { detectFormat, scoreHeader } from "./formats/detect-format.ts";
import type { ColumnMapping } from "./mapping/roles.ts";
import { productRows } from "./product-rows.ts";
import { finishProducts } from "./products/finish-products.ts";
import { groupRows } from "./products/group-rows.ts";
import type { Row } from "./table.ts";
import { type Warning, Warnings } from "./warnings.ts";

export interface ReadOptions {
  /** The file's name, for messages. */
  name: string;
  /** The shop's currency, for prices that name none. Without it, such prices are refused. */
  currency?: string | null;
  /** The shop's address, which completes handles and relative links. Without it, they are null. */
  site?: string | null;
  /** The owner's confirmed choices, which win over the names that a format knows. */
  columns?: ColumnMapping;
  /** Called with a fraction that rises from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface CatalogReading {
  /** A name for people, such as "Shopify CSV". */
  format: string;
  /** With unique ids. Unpublished products are included. */
  products: CatalogProduct[];
  warnings: Warning[];
  /** Filled columns that were not recognised, and so are not stored. */
  privateColumns: string[];
}

/** Reads a merchant's file whole, or throws a `CatalogError` that says why it cannot. */
export async function readCatalog(
  pages: Uint8Array | Uint8Array[],
  options: ReadOptions,
): Promise<CatalogReading> {
  const { name: fileName, currency = null, site = null, onProgress } = options;
  const bytes = Buffer.concat([pages].flat());
  checkFile(bytes, fileName);
  const table = readCsv(bytes, { name: fileName, scoreHeader, onProgress });
  const format = detectFormat(table.header, fileName);
  const columns = new Columns(table.header, format, fileName);
  const warnings = new Warnings();
  const source = { fileName, format, columns, site, warnings };

  const filled = new Set<number>();
  const rows = noteFilledColumns(productRows(table.rows, columns, fileName, warnings), filled);
  const drafts = await groupRows(rows, source);
  if (drafts.length === 0) {
    throw new CatalogError(
      "no_products",
      `${fileName} has a header but no named products below it; export it again with the products selected.`,
    );
  }
  const products = await finishProducts(drafts, source, currency);
  if (!products.some(({ variants }) => variants.some(({ price }) => price))) {
    warnings.add(
      null,
      'No product has a price; prices belong in a column called "Price" or "售价".',
    );
  }
  onProgress?.(1);

  const privateColumns = columns.all
    .filter((column) => filled.has(column.index) && !columns.recognised.has(column))
    .map(columnLabel);
  return { format: format.name, products, warnings: warnings.list(), privateColumns };
}

async function* noteFilledColumns(rows: AsyncIterable<Row>, filled: Set<number>) {
  for await (const row of rows) {
    row.cells.forEach((cell, index) => {
      if (cell) filled.add(index);
    });
    yield row;
  }
}

function columnLabel({ header, index }: Column): string {
  return header || `Column ${index + 1}`;
}

import type { CatalogProduct } from "./catalog-product.ts";
import { OwnExport } from "./formats/askshelf.ts";
import { openPages } from "./input/open-pages.ts";
import { readPages } from "./input/read-pages.ts";
import type { ReadColumn } from "./mapping/describe-columns.ts";
import type { ColumnMapping } from "./mapping/roles.ts";
import { readTable } from "./read-table.ts";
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
  /** Also say how each column was read. That shows a cell of the private ones. */
  withColumns?: boolean;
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
  /** The keys that a mapping can name: "#1", "#2" and so on for a file without a header. */
  headers?: string[];
  columns?: ReadColumn[];
}

/**
 * Reads a merchant's file, or the pages of one feed, whole. Otherwise it throws a `CatalogError`
 * that says why it cannot.
 */
export async function readCatalog(
  bytes: Uint8Array | Uint8Array[],
  options: ReadOptions,
): Promise<CatalogReading> {
  const { name, currency = null, site = null, columns = {}, onProgress } = options;
  const input = { name, site, mapping: columns, warnings: new Warnings() };
  const pages = Array.isArray(bytes) ? bytes : [bytes];
  const content = await readPages(openPages(pages, input, onProgress), input);
  const reading =
    content instanceof OwnExport
      ? content.reading()
      : await readTable(content, input, currency, options.withColumns);
  onProgress?.(1);
  return { ...reading, warnings: input.warnings.list() };
}

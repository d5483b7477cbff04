import type { CatalogProduct } from "../catalog-product.ts";
import type { Columns, FactColumn } from "../columns.ts";
import type { Format } from "../formats/format.ts";
import type { Warnings } from "../warnings.ts";

/** What every step of reading one file shares. */
export interface Source {
  fileName: string;
  format: Format;
  columns: Columns;
  site: string | null;
  warnings: Warnings;
}

/** A variant whose prices are still text, because they are judged once the file is read. */
export interface VariantDraft {
  line: number;
  sku: string | null;
  barcode: string | null;
  title: string | null;
  soldOut: boolean;
  /** Undefined when the row does not say. */
  published: boolean | undefined;
  price: string;
  salePrice: string;
  compareAt: string;
  currency: string;
}

export interface FactDraft {
  source: FactColumn;
  value: string;
  /** The titles of the variants whose rows gave this value. */
  variants: string[];
}

export interface ProductDraft
  extends Omit<CatalogProduct, "id" | "published" | "specs" | "cautions" | "variants"> {
  line: number;
  /** The file's own handle or id. Empty when it gives none. */
  key: string;
  /** What the first row that speaks of it says. */
  published: boolean | undefined;
  facts: FactDraft[];
  variants: VariantDraft[];
}

/** What makes a row a variant. A row with none of it only adds a picture or names the product. */
export function variantContent({ title, sku, barcode, price, salePrice }: VariantDraft) {
  return [title, sku, barcode, price, salePrice];
}

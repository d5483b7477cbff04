import type { CatalogProduct } from "../catalog-product.ts";
import type { Columns } from "../columns.ts";
import type { Fact, Family, Format } from "../formats/format.ts";
import type { Warnings } from "../warnings.ts";
import type { Attributes } from "./attributes.ts";
import type { SaleDates, WrittenDates } from "./sale-dates.ts";
import type { sharedValues } from "./shared-values.ts";

/** What every step of reading one file shares. */
export interface Source {
  fileName: string;
  format: Format;
  columns: Columns;
  site: string | null;
  warnings: Warnings;
  attributes: Attributes;
  saleDates: SaleDates;
  shared: ReturnType<typeof sharedValues>;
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
  saleDates: WrittenDates | undefined;
}

export interface FactDraft {
  source: Fact;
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
  family: Family | undefined;
  facts: FactDraft[];
  variants: VariantDraft[];
}

/** What makes a row a variant. A row with none of it only adds a picture or names the product. */
export function variantContent({ title, sku, barcode, price, salePrice }: VariantDraft) {
  return [title, sku, barcode, price, salePrice];
}

export function addFact(
  product: ProductDraft,
  source: Fact,
  value: string,
  variant: string | null,
): void {
  const known = product.facts.find((fact) => fact.source === source && fact.value === value);
  if (!known)
    product.facts = product.facts.concat({ source, value, variants: variant ? [variant] : [] });
  else if (variant) known.variants.push(variant);
}

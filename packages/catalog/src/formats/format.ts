import type { Spec } from "@askshelf/protocol";

/** Read from one column: of the names that a format lists, the first that the file has. */
export type SingleField =
  | "group"
  | "id"
  | "title"
  | "brand"
  | "url"
  | "sku"
  | "barcode"
  | "price"
  | "salePrice"
  | "compareAt"
  | "currency"
  | "stock"
  | "stockTracker"
  | "sellWithoutStock"
  | "availability"
  | "soldOut";

/** Read from every column that has one of the names, in the format's order. */
export type ListField =
  | "description"
  | "category"
  | "subcategory"
  | "option"
  | "image"
  | "tags"
  | "seo"
  | "published"
  | "hidden";

export type Field = SingleField | ListField;

/** A column that is kept under the shop's own label. */
export interface Fact {
  label: string;
  kind: Spec["kind"] | "caution";
  /** A caution that means nothing without its heading, such as "Not suitable for: children". */
  needsLabel?: boolean;
  /** Turns the cell into text; an empty result leaves it out. Default: the cell as it is. */
  extract?: (cell: string) => string;
}

/** A kind of export. A column that it does not name is private. */
export interface Format {
  name: string;
  /** Whether a header, given as its folded column names, is of this platform's export. */
  matches?(names: Set<string>): boolean;
  /** Folded column names. Rows that share a `group` or an `id` are one product. */
  single: Partial<Record<SingleField, string[]>>;
  lists: Partial<Record<ListField, string[]>>;
  fact(header: string): Fact | undefined;
  /** Whether a row's stock columns mark it as sold out. */
  isSoldOut(cell: (field: Field) => string): boolean;
  /** The product's page within the site, when the file has no link. */
  pagePath?(group: string): string;
  /** With no SKU anywhere in the file, the product's id is the code that shoppers quote. */
  idServesAsSku?: boolean;
}

/** True when the header has all the names of at least one set. */
export function hasAnySet(names: Set<string>, sets: string[][]): boolean {
  return sets.some((set) => set.every((name) => names.has(name)));
}

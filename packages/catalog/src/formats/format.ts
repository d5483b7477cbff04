import type { Spec } from "@askshelf/protocol";
import type { Columns } from "../columns.ts";
import type { Row } from "../table.ts";
import { words } from "../values/words.ts";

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
  | "saleStart"
  | "saleEnd"
  | "salePeriod"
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
  | "hidden"
  | "password"
  /** Not stored: these only show whether the file puts the day or the month first. */
  | "otherDate";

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

/** A row as a format's own rules see it. */
export interface Cells {
  /** The first filled cell of a field, as the file has it. */
  cell(field: Field): string;
  cells(field: Field): string[];
  /** The cell under a column name. Undefined when the file has no such column. */
  named(name: string): string | undefined;
  /** The filled cells whose header matches, each with the pattern's first group. */
  like(header: RegExp): [match: string, cell: string][];
}

/**
 * A fact that a row names itself. Unless the shop shows it, it is kept only if its name is known.
 */
export interface Attribute {
  name: string;
  value: string;
  isShown: boolean;
}

/** How a row is tied to others, where each variant is a row of its own, anywhere in the file. */
export interface Family {
  /** What other rows may call this one. */
  codes: string[];
  parent?: string;
  children?: { code: string; title: string }[];
  /** Shoppers see it only as a variant of another product. */
  needsParent?: boolean;
}

/** A kind of export. A column that it does not name is private. */
export interface Format {
  name: string;
  /** Whether a header, given as its folded column names, is of this platform's export. */
  matches?(names: Set<string>): boolean;
  /** Folded column names. Rows that share a `group` or an `id` are one product. */
  single: Partial<Record<SingleField, string[]>>;
  lists: Partial<Record<ListField, string[]>>;
  /** Folded headers of the platform's own bookkeeping, which the report need not list. */
  plumbing?: RegExp;
  /** Fields that the platform writes in a way of its own. */
  derive?: Partial<Record<Field, (row: Cells) => string | string[]>>;
  fact(header: string): Fact | undefined;
  attributes?(row: Cells): Attribute[];
  /** Whether a row's stock columns mark it as sold out. */
  isSoldOut(row: Cells): boolean;
  /** A blank status means published, even where other rows state theirs. */
  publishesByDefault?: boolean;
  /** A status that only this platform writes. Undefined for any other. */
  readStatus?(cell: string): boolean | undefined;
  /** Whether something other than the `published` and `hidden` columns hides a row. */
  isWithdrawn?(row: Cells): boolean;
  family?(row: Cells): Family;
  /** Drops, orders or completes rows, where one row's meaning depends on another. */
  arrange?(rows: AsyncIterable<Row>, columns: Columns): AsyncIterable<Row>;
  /** A warning that a row deserves. */
  caveat?(row: Cells): string | undefined;
  /** The product's page within the site, when the file has no link. */
  pagePath?(key: string): string;
  /**
   * With no SKU anywhere in the file, the product's id or barcode is the code that shoppers quote.
   */
  idServesAsSku?: boolean;
}

/** Matches a folded header that starts with one of a comma-separated list of names. */
export function startingWith(names: string): RegExp {
  return new RegExp(`^(?:${words(names).join("|")})`);
}

/** A `matches` for a header that has all the names of at least one comma-separated list. */
export function anyOf(...lists: string[]): (names: Set<string>) => boolean {
  const sets = lists.map(words);
  return (names) => sets.some((set) => set.every((name) => names.has(name)));
}

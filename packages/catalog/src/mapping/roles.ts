/** What an owner can say that a column holds. */
export const COLUMN_ROLES = [
  "title",
  "id",
  "group",
  "sku",
  "barcode",
  "option",
  "price",
  "sale-price",
  "regular-price",
  "sale-start",
  "sale-end",
  "currency",
  "stock",
  "availability",
  "published",
  "hidden",
  "brand",
  "category",
  "description",
  "url",
  "image",
  "tags",
  "ingredients",
  "dosage",
  "allergens",
  "audience",
  "caution",
  "spec",
  "private",
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Keyed by header, or by position such as "#3" for a column that has none. */
export type ColumnMapping = Record<string, ColumnRole>;

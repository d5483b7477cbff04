import type { Field } from "../formats/format.ts";

const FACT_ROLES = ["ingredients", "dosage", "allergens", "audience", "caution", "spec"] as const;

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
  ...FACT_ROLES,
  "private",
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Keyed by header, or by position such as "#3" for a column that has none. */
export type ColumnMapping = Record<string, ColumnRole>;

type FactRole = (typeof FACT_ROLES)[number];

const RENAMED = {
  "sale-price": "salePrice",
  "regular-price": "compareAt",
  "sale-start": "saleStart",
  "sale-end": "saleEnd",
} as const;

export function isFactRole(role: ColumnRole): role is FactRole {
  return FACT_ROLES.some((fact) => fact === role);
}

export function fieldOf(role: ColumnRole): Field | undefined {
  if (role === "private" || isFactRole(role)) return undefined;
  return role in RENAMED ? RENAMED[role as keyof typeof RENAMED] : (role as Field);
}

/** The owner's choice for a header, whatever its case. */
export function roleOf(header: string, mapping: ColumnMapping): ColumnRole | undefined {
  if (Object.hasOwn(mapping, header)) return mapping[header];
  const name = header.trim().toLowerCase();
  return Object.entries(mapping).find(([key]) => key.trim().toLowerCase() === name)?.[1];
}

import { type CatalogReading, COLUMN_ROLES, type ColumnMapping } from "@askshelf/catalog";
import { z } from "zod";
import { type Queryable, queryOne, sql } from "../database/database.ts";

export const ColumnRoles = z.record(z.string().max(200), z.enum(COLUMN_ROLES));

export async function getColumnMapping(db: Queryable, shopId: string): Promise<ColumnMapping> {
  const statement = sql`select column_mapping as columns from shops where id = ${shopId}`;
  return (await queryOne<{ columns: ColumnMapping }>(db, statement)).columns;
}

export async function setColumnMapping(
  db: Queryable,
  shopId: string,
  columns: ColumnMapping,
): Promise<void> {
  await db.query(
    sql`update shops set column_mapping = ${JSON.stringify(columns)} where id = ${shopId}`,
  );
}

const isPosition = (key: string): boolean => /^#\d+$/.test(key);

/**
 * A file without a header has gained or lost a column, so its price's place may now hold a cost.
 */
export function hasMoved(saved: ColumnMapping, headers: string[] = []): boolean {
  const width = Object.keys(saved).filter(isPosition).length;
  return width > 0 && headers[0] === "#1" && headers.length !== width;
}

/** Naming every position records the file's width, for `hasMoved`. */
export function withEveryPosition(columns: ColumnMapping, headers: string[] = []): ColumnMapping {
  if (headers[0] !== "#1") return columns;
  const positions = headers.map((key) => [key, columns[key] ?? "private"]);
  return { ...withoutPositions(columns), ...Object.fromEntries(positions) };
}

export function withoutPositions(columns: ColumnMapping): ColumnMapping {
  return Object.fromEntries(Object.entries(columns).filter(([key]) => !isPosition(key)));
}

export function unusedRoles(
  given: ColumnMapping = {},
  headers: string[] = [],
): CatalogReading["warnings"] {
  const known = headers.map((header) => header.toLowerCase());
  return Object.keys(given)
    .filter((column) => !known.includes(column.toLowerCase()))
    .map((column) => ({ line: null, message: `There is no column "${column}" to give a role.` }));
}

/** Naming a new place for the price or the title frees its old one. */
export function withRoles(saved: ColumnMapping, given: ColumnMapping = {}): ColumnMapping {
  const isTaken = (role: string): boolean =>
    ["price", "title"].includes(role) && Object.values<string>(given).includes(role);
  const kept = Object.entries(saved).map(([key, role]) => [key, isTaken(role) ? "private" : role]);
  return { ...Object.fromEntries(kept), ...given };
}

import type { ColumnMapping } from "@askshelf/catalog";
import { type Queryable, queryOne, sql } from "../database/database.ts";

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

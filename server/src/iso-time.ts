import type { Sql } from "sql-template-tag";
import { sql } from "./database/database.ts";

/** A timestamp as `Date.toISOString` writes it, so that times compare as text. */
export function isoTime(column: Sql): Sql {
  return sql`to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

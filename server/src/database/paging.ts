import type { Sql } from "sql-template-tag";
import { z } from "zod";
import { sql } from "./database.ts";

/** The microseconds of the sort time and the id of a page's last row. */
const CURSOR = /^(\d{1,17})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export const PageQuery = z.object({
  after: z.string().regex(CURSOR, "must be the `next` of an earlier page").optional(),
  limit: z.coerce.number().int().min(1).max(200).default(30),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Listed<Row> {
  row: Row;
  cursor: string;
}

export function cursorOf(time: Sql, id: Sql): Sql {
  return sql`(extract(epoch from ${time}) * 1e6)::bigint || '_' || ${id}`;
}

/** To compare with `(time, id)`. */
export function placeOf(cursor: string): Sql {
  const [, microseconds, id] = CURSOR.exec(cursor) ?? [];
  return sql`(timestamptz 'epoch' + ${microseconds}::bigint * interval '1 microsecond', ${id})`;
}

/** Give it one row more than the limit, if there is one. */
export function pageOf<Row>(
  listed: Listed<Row>[],
  limit: number,
): { rows: Row[]; next: string | null } {
  const page = listed.slice(0, limit);
  const next = listed.length > limit ? (page.at(-1)?.cursor ?? null) : null;
  return { rows: page.map(({ row }) => row), next };
}

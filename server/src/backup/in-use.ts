import { type Queryable, queryOne, sql } from "../database/database.ts";

/** Each living server holds an advisory lock whose key is above 2^32. */
export async function isBeingServed(db: Queryable): Promise<boolean> {
  const { served } = await queryOne<{ served: boolean }>(
    db,
    sql`
      select exists (
        select from pg_locks
        where locktype = 'advisory' and classid <> 0 and objsubid = 1
          and database = (select oid from pg_database where datname = current_database())
      ) as served`,
  );
  return served;
}

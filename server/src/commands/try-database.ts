import { type Queryable, queryOne, sql } from "../database/database.ts";
import type { DatabaseSettings } from "../database/open-database.ts";
import { REPAIR_ADVICE } from "../profiles/current-profile.ts";
import { findDamagedProfiles } from "../profiles/profile-rows.ts";
import { listShops } from "../shops/shops.ts";
import { counted } from "./counted.ts";

export async function tryDatabase(
  db: Queryable,
  { url, dataDir }: DatabaseSettings,
): Promise<string> {
  const { version, vector } = await queryOne<{ version: string; vector: string }>(
    db,
    sql`
      select current_setting('server_version') as version, extversion as vector
      from pg_extension where extname = 'vector'`,
  );
  await checkDatesAndEncoding(db);
  const { length: damaged } = await findDamagedProfiles(db);
  if (damaged > 0) {
    throw new Error(`${counted(damaged, "shopper profile")} missing or damaged. ${REPAIR_ADVICE}`);
  }
  const empty = (await listShops(db)).filter(({ catalogVersion }) => catalogVersion === 0);
  return [
    url
      ? `PostgreSQL ${version} at DATABASE_URL, with pgvector ${vector}.`
      : `The embedded database (PGlite, with pgvector ${vector}), in ${dataDir}.`,
    ...empty.map(({ id }) => `The shop "${id}" has no catalog yet.`),
  ].join(" ");
}

/** The driver reads only ISO dates, and shoppers write in every script. */
async function checkDatesAndEncoding(db: Queryable): Promise<void> {
  const { dates, encoding } = await queryOne<{ dates: string; encoding: string }>(
    db,
    sql`
      select
        current_setting('datestyle') as dates,
        current_setting('server_encoding') as encoding`,
  );
  if (encoding !== "UTF8") throw new Error(`Its encoding is ${encoding}; create one with UTF8.`);
  if (!dates.startsWith("ISO")) throw new Error(`Its DateStyle is "${dates}"; set it to ISO.`);
}

import { type Queryable, queryOne, sql } from "../database/database.ts";
import { openDatabase } from "../database/open-database.ts";
import { REPAIR_ADVICE } from "../profiles/current-profile.ts";
import { findDamagedProfiles } from "../profiles/profile-rows.ts";
import type { Settings } from "../settings/settings.ts";
import { listShops } from "../shops/shops.ts";
import { counted } from "./counted.ts";

export async function tryDatabase({ database }: Settings): Promise<string> {
  const db = await openDatabase(database);
  try {
    const { version, vector } = await queryOne<{ version: string; vector: string }>(
      db,
      sql`
        select current_setting('server_version') as version, extversion as vector
        from pg_extension where extname = 'vector'`,
    );
    await checkDatesAndEncoding(db);
    const { length: damaged } = await findDamagedProfiles(db);
    if (damaged > 0) {
      throw new Error(
        `${counted(damaged, "shopper profile")} missing or damaged. ${REPAIR_ADVICE}`,
      );
    }
    const empty = (await listShops(db)).filter(({ catalogVersion }) => catalogVersion === 0);
    const place = database.url ? "" : `Embedded in ${database.dataDir}, `;
    return [
      `${place}PostgreSQL ${version}, pgvector ${vector}.`,
      ...empty.map(({ id }) => `The shop "${id}" has no catalog yet.`),
    ].join(" ");
  } finally {
    await db.close();
  }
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

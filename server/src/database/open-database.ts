import { messageOf, SetupError } from "../errors.ts";
import { type Database, openPostgres } from "./database.ts";
import { openEmbedded } from "./embedded/driver.ts";
import { migrate } from "./migrate.ts";

export interface DatabaseSettings {
  url?: string;
  dataDir: string;
}

/** Opens PostgreSQL or the embedded database, and brings its tables up to date. */
export async function openDatabase(
  { url, dataDir }: DatabaseSettings,
  prepare: (db: Database) => Promise<unknown> = migrate,
): Promise<Database> {
  const db = url
    ? openPostgres({ connectionString: url, connectionTimeoutMillis: 10_000 }, { prepares: true })
    : openEmbedded(dataDir);
  try {
    await prepare(db);
    return db;
  } catch (error) {
    await db.close();
    if (error instanceof SetupError) throw error;
    const place = url ? "the database in DATABASE_URL" : `the embedded database in ${dataDir}`;
    throw new SetupError(`Could not open ${place}: ${messageOf(error)}.`, { cause: error });
  }
}

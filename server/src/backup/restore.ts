import type { Queryable } from "../database/database.ts";
import { knownMigrations, lockSchema, migrateTo } from "../database/migrate.ts";
import { type DatabaseSettings, openDatabase } from "../database/open-database.ts";
import { messageOf, SetupError } from "../errors.ts";
import { checkBackupFile, FORMAT, readLines } from "./backup-file.ts";
import { isBeingServed } from "./in-use.ts";
import { load } from "./load.ts";
import { dropEverything, listTables, useTransferSettings } from "./schema.ts";

export interface RestoreReport {
  takenAt: string;
  /** Those that are newer than the backup. */
  migrations: string[];
}

/**
 * One transaction builds the schema as it was, fills it and migrates it. It relies on nothing that
 * is in the database, which a newer version may have migrated or broken.
 */
export async function restore(
  settings: DatabaseSettings,
  path: string,
  { overwrite }: { overwrite: boolean },
): Promise<RestoreReport> {
  const header = await checkBackupFile(path);
  const known = await knownMigrations();
  if (header.askshelfBackup > FORMAT || header.migrations.some((name) => !known.includes(name))) {
    throw new SetupError(
      `${path} is of a newer Askshelf's database (written by ${header.version}); upgrade to restore it.`,
    );
  }

  const db = await openDatabase(settings, (db) => db.query("select"));
  try {
    return await db.transaction(async (tx) => {
      await useTransferSettings(tx);
      await lockSchema(tx);
      if (await isBeingServed(tx)) {
        throw new SetupError("A server is using this database; stop it, then restore.");
      }
      if (!overwrite && (await holdsData(tx))) {
        throw new SetupError(
          "This database holds data. To replace all of it with the backup, add --overwrite.",
        );
      }
      await dropEverything(tx);
      await migrateTo(tx, header.migrations);
      await load(tx, header, readLines(path));
      return { takenAt: header.takenAt, migrations: await migrateTo(tx, known) };
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The restore failed and changed nothing: ${messageOf(error)}.`);
  } finally {
    await db.close();
  }
}

async function holdsData(tx: Queryable): Promise<boolean> {
  const names = (await listTables(tx)).map(({ name }) => name);
  // Tables without a ledger are another program's.
  if (!names.includes("migrations")) return names.length > 0;
  for (const name of names.filter((name) => name !== "migrations")) {
    if ((await tx.query(`select from ${name} limit 1`)).length > 0) return true;
  }
  return false;
}

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, SetupError } from "../errors.ts";
import { packagePath } from "../paths.ts";
import { type Database, type Queryable, sql } from "./database.ts";

const MIGRATION_LOCK = 1;
const FOLDER = packagePath("migrations");
/** PostgreSQL's codes for a missing right and a missing extension. */
const SET_UP_FAULTS = ["42501", "0A000", "58P01"];

/** Applies the new migrations in one transaction, one starter at a time, and returns their names. */
export async function migrate(db: Database, folder = FOLDER): Promise<string[]> {
  const known = await knownMigrations(folder);
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    return migrateTo(tx, known, folder);
  });
}

export async function knownMigrations(folder = FOLDER): Promise<string[]> {
  return (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();
}

/** Until the transaction ends, no other process migrates, and so none starts. */
export async function lockSchema(tx: Queryable): Promise<void> {
  await tx.query(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

export async function appliedMigrations(db: Queryable): Promise<string[]> {
  const ledger = await db.query<{ name: string }>("select name from migrations order by name");
  return ledger.map(({ name }) => name);
}

/** Applies those of `wanted` that are not in the ledger. The caller holds the schema's lock. */
export async function migrateTo(
  tx: Queryable,
  wanted: string[],
  folder = FOLDER,
): Promise<string[]> {
  await tx.query(`
    create table if not exists migrations (
      name text primary key,
      applied_at timestamptz not null default now()
    )`);
  const applied = await appliedMigrations(tx);
  const unknown = applied.find((name) => !wanted.includes(name));
  if (unknown) {
    throw new SetupError(
      `This database was written by a newer Askshelf (it has the migration ${unknown}); ` +
        "upgrade to open it, or restore a backup from before that version.",
    );
  }

  const pending = wanted.filter((name) => !applied.includes(name));
  for (const name of pending) {
    await tx.query(await readFile(join(folder, name), "utf8")).catch((error) => {
      const advice = SET_UP_FAULTS.includes(error.code)
        ? "; Askshelf needs PostgreSQL 17 with pgvector, and the right to create tables. " +
          'If it may not create extensions, run "create extension vector" there as a superuser'
        : "";
      throw new SetupError(
        `Migration ${name} failed and changed nothing (${messageOf(error)})${advice}.`,
      );
    });
    await tx.query(sql`insert into migrations (name) values (${name})`);
  }
  return pending;
}

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, SetupError } from "../errors.ts";
import { packagePath } from "../paths.ts";
import { type Database, sql } from "./database.ts";

const MIGRATION_LOCK = 1;

/** Applies the new migrations and their ledger rows in one transaction, one starter at a time. */
export async function migrate(db: Database, folder = packagePath("migrations")): Promise<void> {
  const known = (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();

  await db.transaction(async (tx) => {
    await tx.query(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await tx.query(`
      create table if not exists migrations (
        name text primary key,
        applied_at timestamptz not null default now()
      )`);
    const ledger = await tx.query<{ name: string }>("select name from migrations");
    const applied = ledger.map(({ name }) => name);

    if (applied.some((name) => !known.includes(name))) {
      throw new SetupError("This database was written by a newer Askshelf, so upgrade to open it.");
    }
    for (const name of known.filter((name) => !applied.includes(name))) {
      await tx.query(await readFile(join(folder, name), "utf8")).catch((error) => {
        throw new SetupError(
          `Migration ${name} failed and changed nothing (${messageOf(error)}); ` +
            "Askshelf needs PostgreSQL 17 with pgvector, and the right to create tables.",
        );
      });
      await tx.query(sql`insert into migrations (name) values (${name})`);
    }
  });
}

import { version } from "../../../package.json";
import type { Queryable } from "../database/database.ts";
import { appliedMigrations } from "../database/migrate.ts";
import { SetupError } from "../errors.ts";
import { END_MARK, FORMAT, type Header } from "./backup-file.ts";
import {
  listIndexes,
  listSequences,
  listTables,
  type Table,
  useTransferSettings,
} from "./schema.ts";

const LINE_CHARACTERS = 1_000_000;
const MOST_ROWS = 1000;

/** A backup's lines, all from one snapshot. `tx` must not have run a statement yet. */
export async function* dump(tx: Queryable): AsyncGenerator<string> {
  await tx.query("set transaction isolation level repeatable read, read only");
  await useTransferSettings(tx);
  const tables = await listTables(tx);
  if (!tables.some(({ name }) => name === "migrations")) {
    throw new SetupError("There is nothing to back up: Askshelf has never used this database.");
  }
  // This holds off only migrations, whose changes a snapshot does not hide.
  await tx.query(`lock table ${tables.map(({ name }) => name).join()} in access share mode`);

  const header: Header = {
    askshelfBackup: FORMAT,
    version,
    takenAt: new Date().toISOString(),
    migrations: await appliedMigrations(tx),
    tables,
    sequences: await listSequences(tx),
    indexes: await listIndexes(tx),
  };
  yield JSON.stringify(header);
  for (const table of tables) {
    yield JSON.stringify({ table: table.name });
    yield* dumpRows(tx, table);
  }
  yield END_MARK;
}

async function* dumpRows(tx: Queryable, { name, columns }: Table): AsyncGenerator<string> {
  const values = columns.map((column, place) => `${column.name}::text as c${place}`);
  await tx.query(`declare backup no scroll cursor for select ${values.join()} from only ${name}`);
  // A row may be a few bytes or megabytes, so each fetch is sized by the one before it.
  for (let count = 4; ; ) {
    const rows = await tx.query<object>(`fetch ${count} from backup`);
    if (rows.length === 0) break;
    const line = JSON.stringify(rows.map(Object.values));
    yield line;
    count = Math.min(Math.ceil((count * LINE_CHARACTERS) / line.length), count * 2, MOST_ROWS);
  }
  await tx.query("close backup");
}

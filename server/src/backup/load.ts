import { raw } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { SetupError } from "../errors.ts";
import { END_MARK, type Header } from "./backup-file.ts";
import { listForeignKeys, listIndexes, listTables, listTriggers, type Table } from "./schema.ts";

/** Fills a schema that is at the backup's migrations with the backup's rows. */
export async function load(
  tx: Queryable,
  header: Header,
  lines: AsyncIterable<string>,
): Promise<void> {
  const tables = await matchTables(tx, header.tables);
  // Without keys, the tables' order does not matter. Without triggers, nothing is counted twice.
  const suspended = [...(await listForeignKeys(tx)), ...(await listTriggers(tx))];
  const indexes = await listIndexes(tx);
  for (const { drop } of suspended) await tx.query(drop);
  for (const { name } of indexes) await tx.query(`drop index ${name}`);
  // A migration may have added rows, which the backup has too.
  await tx.query(`truncate ${[...tables.keys()].join()}`);

  let table: Table | undefined;
  let line: string | undefined;
  for await (line of lines) {
    if (table && line.startsWith("[")) await insertRows(tx, table, line);
    else table = tables.get(JSON.parse(line).table);
  }
  if (line !== END_MARK) throw new Error("the file changed while it was read");

  // The backup also has the indexes that were made at run time.
  const byName = new Map([...header.indexes, ...indexes].map((index) => [index.name, index]));
  for (const { create } of [...byName.values(), ...suspended]) await tx.query(create);
  for (const { name, value } of header.sequences) {
    await tx.query(sql`select setval(to_regclass(${name}), ${value})`);
  }
  await tx.query(`analyze ${[...tables.keys()].join()}`);
}

/** A table that no migration makes is the operator's own, and comes back with its columns alone. */
async function matchTables(tx: Queryable, saved: Table[]): Promise<Map<string, Table>> {
  const present = new Map((await listTables(tx)).map((table) => [table.name, table]));
  for (const { name, columns } of saved) {
    const known = present.get(name)?.columns.map((column) => column.name);
    for (const column of columns) {
      if (!known || known.includes(column.name)) continue;
      throw new SetupError(
        `The backup has the column ${name}.${column.name}, which its migrations do not make, ` +
          "so nothing was restored.",
      );
    }
    if (known) continue;
    const definitions = columns.map((column) => `${column.name} ${column.type}`);
    await tx.query(`create table ${name} (${definitions.join()})`);
  }
  return new Map(saved.map((table) => [table.name, table]));
}

async function insertRows(tx: Queryable, { name, columns }: Table, rows: string): Promise<void> {
  const names = columns.map((column) => column.name);
  const values = columns.map(({ type }, place) => `(saved ->> ${place})::${type}`);
  await tx.query(sql`
    insert into ${raw(name)} (${raw(names.join())}) overriding system value
    select ${raw(values.join())} from jsonb_array_elements(${rows}::jsonb) as saved`);
}

import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createDatabase, Installation, queryOnce } from "@askshelf/testkit";
import { openDatabase } from "../../src/database/open-database.ts";
import { packagePath } from "../../src/paths.ts";

export const POSTGRES = process.env.TEST_POSTGRES_URL;

/** As a hosted database is: its owner is no superuser, and pgvector is somebody else's. */
export async function onHostedPostgres(settings = []) {
  const url = new URL(await createDatabase(POSTGRES));
  const name = url.pathname.slice(1);
  await queryOnce(
    url.href,
    `create extension vector; create role ${name} login; alter database ${name} owner to ${name}`,
  );
  for (const setting of settings) await queryOnce(url.href, `alter role ${name} set ${setting}`);
  url.username = name;
  return Installation.create({ env: { DATABASE_URL: url.href }, blank: true });
}

/** This build with one more migration. Returns its command. */
export async function newerBuild(folder, migration) {
  const root = join(folder, "newer");
  await mkdir(root);
  for (const path of ["server/dist", "migrations", "package.json"]) {
    await cp(packagePath(path), join(root, path), { recursive: true });
  }
  for (const path of ["node_modules", "widget", "examples", "server/src"]) {
    await symlink(packagePath(path), join(root, path));
  }
  await writeFile(join(root, "migrations/900-newer.sql"), migration);
  return join(root, "server/dist/cli.js");
}

export const settingsOf = ({ env, dataDir }) => ({ url: env.DATABASE_URL, dataDir });

/** Opens it as it is. An embedded one stays up for commands meanwhile, which saves them a start. */
export const connect = (installation) => openDatabase(settingsOf(installation), async () => {});

/** Every row, sequence, index, key and trigger, read by other means than the backup's. */
export function contentsOf(db) {
  return db.transaction(async (tx) => {
    await tx.query(
      "set local datestyle = ISO; set local timezone = UTC; set local extra_float_digits = 3",
    );
    const list = async (query) =>
      (await tx.query(query)).map((row) => Object.values(row).join(" ")).sort();
    const contents = {
      indexes: await list("select indexdef from pg_indexes where schemaname = 'public'"),
      keys: await list(
        "select conname, pg_get_constraintdef(oid) from pg_constraint where contype = 'f'",
      ),
      triggers: await list("select tgname, tgenabled from pg_trigger where not tgisinternal"),
      sequences: await list("select sequencename, last_value from pg_sequences"),
    };
    for (const table of await list(
      "select quote_ident(tablename) from pg_tables where schemaname = 'public'",
    )) {
      contents[table] = await list(`select whole::text from ${table} as whole`);
    }
    return contents;
  });
}

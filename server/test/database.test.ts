import { cp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Installation } from "@askshelf/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { sql } from "../src/database/database.ts";
import { migrate } from "../src/database/migrate.ts";
import { openDatabase } from "../src/database/open-database.ts";
import { packagePath } from "../src/paths.ts";
import { Ledger } from "../src/spend/ledger.ts";

let installation, db;
beforeEach(async () => {
  installation = await Installation.create();
  db = await openDatabase({ url: installation.env.DATABASE_URL, dataDir: installation.dataDir });
});
afterEach(async () => {
  await db.close();
  await installation.remove();
});

test("several starters at once on a new database apply each migration once", async () => {
  const blank = await Installation.create({ blank: true });
  const names = ["a", "b", "c", "d"];
  await Promise.all(names.map((name) => blank.addShop(name)));
  expect((await blank.succeed(["shop", "list"])).match(/^\w$/gm)).toEqual(names);
  await blank.remove();
});

test("a failed migration leaves nothing of itself", async () => {
  const folder = join(installation.folder, "migrations");
  await cp(packagePath("migrations"), folder, { recursive: true });
  await writeFile(join(folder, "999-broken.sql"), "create table half (id int); select 1 / 0;");

  await expect(migrate(db, folder)).rejects.toThrow("999-broken.sql failed");
  expect(await db.query("select to_regclass('half') as half")).toEqual([{ half: null }]);
  expect(await db.query("select from migrations")).toHaveLength((await readdir(folder)).length - 1);
});

test("older code refuses a newer schema", async () => {
  await db.query("insert into migrations (name) values ('999-from-the-future.sql')");
  await expect(migrate(db)).rejects.toThrow("newer Askshelf");
});

test("pgvector is there", async () => {
  expect(await db.query(sql`select ${"[0,3]"}::vector <-> '[4,0]' as distance`)).toEqual([
    { distance: 5 },
  ]);
});

test("concurrent transactions, some failing, stay apart", async () => {
  await db.query("create table numbers (n integer)");
  const numbers = Array.from({ length: 200 }, (_, n) => n);
  const results = await Promise.allSettled(
    numbers.map((n) =>
      db.transaction(async (tx) => {
        await tx.query(sql`insert into numbers values (${n})`);
        // Fails for every even number.
        const [row] = await tx.query(sql`select ${n}::integer / ${n % 2}::integer as n`);
        return row.n;
      }),
    ),
  );
  const odd = numbers.filter((n) => n % 2);
  expect(results.flatMap(({ value }) => value ?? [])).toEqual(odd);
  expect((await db.query("select n from numbers order by n")).map(({ n }) => n)).toEqual(odd);
});

test("a connection lost inside a transaction is rolled back, and others go on", async () => {
  await db.query("create table numbers (n integer)");
  const client = await db.connect();
  await client.query("begin; insert into numbers values (1)");
  client.connection.stream.destroy();
  expect(await db.query("select from numbers")).toEqual([]);
});

test("a frequent statement gives each caller its own rows, beside one that fails", async () => {
  const divide = (n) => db.query(sql`select 100 / ${n}::integer as share`);
  for (const round of [1, 2]) {
    const divisors = Array.from({ length: 45 }, (_, n) => n % 5);
    const results = await Promise.allSettled(divisors.map(divide));
    expect(
      results.map(({ value }) => value?.[0].share),
      `round ${round}`,
    ).toEqual(divisors.map((n) => (n ? Math.floor(100 / n) : undefined)));
  }
  await Promise.all(Array.from({ length: 100 }, () => divide(1)));
  const prepared = await db.query("select from pg_prepared_statements");
  expect(prepared).toHaveLength(installation.env.DATABASE_URL ? 1 : 0);
});

test.runIf(process.env.TEST_DATABASE === "postgres")(
  "the backlog counts each statement, also of those that will share a connection",
  async () => {
    const hundred = () =>
      Array.from({ length: 100 }, (_, n) => db.query(sql`select ${n}::integer`));
    await Promise.all(hundred());
    const waiting = hundred();
    expect(db.backlog().count).toBe(100);
    await Promise.all(waiting);
    expect(db.backlog().count).toBe(0);
  },
);

test.runIf(process.env.TEST_DATABASE === "postgres")(
  "a frequent statement that waits for a lock holds up no later one",
  async () => {
    await db.query("create table numbers (n integer); insert into numbers values (1), (2)");
    const touch = (n) => db.query(sql`update numbers set n = n where n = ${n} returning n`);
    await Promise.all(Array.from({ length: 50 }, () => touch(2)));
    const holder = await db.connect();
    await holder.query("begin; select from numbers where n = 1 for update");

    const stuck = touch(1);
    const blocked = "select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))";
    const waits = async () => (await holder.query(blocked)).rows;
    await expect.poll(waits, { timeout: 20_000 }).not.toEqual([]);
    expect(await touch(2)).toEqual([{ n: 2 }]);
    await holder.end();
    expect(await stuck).toEqual([{ n: 1 }]);
  },
);

test("spend that is written together gives each caller the total at its own place", async () => {
  await installation.addShop("acme");
  const ledger = new Ledger(db);
  const add = (shopId, visitor, tokens) =>
    ledger.add({ shopId, day: "2030-01-01" }, { spenders: ["shop", visitor], tokens });
  const results = await Promise.allSettled([
    add("acme", "ann", 10),
    add("removed", "ann", 1),
    add("acme", "bo", 5),
    add("acme", "ann", -3),
  ]);
  expect(results.map(({ value }) => value && Object.fromEntries(value))).toEqual([
    { shop: 10, ann: 10 },
    undefined,
    { shop: 15, bo: 5 },
    { shop: 12, ann: 7 },
  ]);
});

test("statements awaited together run in order, and none outlives a failed transaction", async () => {
  await db.query("create table numbers (n integer)");
  const add = (tx, n) => tx.query(sql`insert into numbers values (${n})`);
  const [, rows] = await db.transaction((tx) =>
    Promise.all([add(tx, 1), tx.query("select n from numbers")]),
  );
  expect(rows).toEqual([{ n: 1 }]);

  let straggler;
  const failed = db.transaction((tx) => {
    straggler = add(tx, 2).then(() => add(tx, 3));
    return Promise.all([straggler, Promise.reject(new Error("Refused"))]);
  });
  await expect(failed).rejects.toThrow("Refused");
  await expect(straggler).rejects.toThrow("has ended");
  expect(await db.query("select n from numbers")).toEqual([{ n: 1 }]);
});

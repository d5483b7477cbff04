import { readFile, stat } from "node:fs/promises";
import { Installation, queryOnce } from "@askshelf/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { sql } from "../../src/database/database.ts";
import { folderPaths, lockFolder } from "../../src/database/embedded/folder.ts";
import { openDatabase } from "../../src/database/open-database.ts";

let installation, db, paths;
beforeEach(async () => {
  installation = await Installation.create();
  paths = folderPaths(installation.dataDir);
  db = await openDatabase({ dataDir: installation.dataDir });
});
afterEach(async () => {
  await db.close();
  await installation.remove();
});

test("the folder is locked while in use, and free when the last user has left", async () => {
  await installation.succeed(["shop", "list"]);
  expect(lockFolder(installation.dataDir)).toBeNull();

  await db.close();
  const unlock = lockFolder(installation.dataDir);
  expect(unlock).toBeTypeOf("function");
  unlock();
});

test("only the folder's owner can connect", async () => {
  expect((await stat(paths.address)).mode & 0o077).toBe(0);
  const address = new URL(await readFile(paths.address, "utf8"));
  address.password = "guess";
  await expect(queryOnce(address.href, "select 1")).rejects.toThrow("wrong password");
});

test("this process goes on while a query runs", async () => {
  const order = [];
  const query = db.query("select count(*) from generate_series(1, 2000000)");
  setTimeout(() => order.push("timer"), 20);
  await query.then(() => order.push("query"));
  expect(order).toEqual(["timer", "query"]);
});

test("when the host is killed, a new one starts with every commit", async () => {
  await db.query("create table numbers (n integer)");
  for (let n = 0; n < 50; n++) await db.query(sql`insert into numbers values (${n})`);

  process.kill(Number(await readFile(paths.pid, "utf8")), "SIGKILL");
  await expect.poll(() => db.query("select from numbers"), { timeout: 60_000 }).toHaveLength(50);
});

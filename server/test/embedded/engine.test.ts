import { fsyncSync } from "node:fs";
import { Installation } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openEngine } from "../../src/database/embedded/engine.ts";
import { folderPaths } from "../../src/database/embedded/folder.ts";
import { SharedSession } from "../../src/database/embedded/shared-session.ts";
import { keepUp } from "../../src/database/embedded/upkeep.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

let installation, engine;
beforeAll(async () => {
  installation = await Installation.create();
  engine = await openEngine(folderPaths(installation.dataDir).data);
  await engine.exec("create table numbers (n integer)");
});
afterAll(async () => {
  await engine.close();
  await installation.remove();
});

const cell = async (query) => Object.values((await engine.query(query)).rows[0])[0];

test("each commit is synced to disk", async () => {
  for (let n = 0; n < 5; n++) {
    fsyncSync.mockClear();
    await engine.query("insert into numbers values ($1)", [n]);
    expect(fsyncSync).toHaveBeenCalled();
  }
});

test("upkeep clears dead rows and bounds the log", async () => {
  await engine.exec("insert into numbers select generate_series(1, 5000); delete from numbers");
  await engine.exec("select pg_logical_emit_message(true, 'filler', repeat('x', 70000000))");
  const checkpoint = await cell("select redo_lsn from pg_control_checkpoint()");
  await engine.exec("select pg_stat_force_next_flush()");

  await keepUp(new SharedSession(engine));
  expect(await cell("select pg_relation_size('numbers')")).toBe(0);
  expect(await cell("select redo_lsn from pg_control_checkpoint()")).not.toBe(checkpoint);
});

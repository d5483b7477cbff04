// A limit on the size of files stands in for a full disk, as it needs no special rights.
import { execFileSync, spawnSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Installation } from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderPaths } from "../../src/database/embedded/folder.ts";
import { connect } from "./databases.ts";

describe.skipIf(spawnSync("prlimit", ["--version"]).error)("when writing fails", () => {
  let installation, db;
  beforeAll(async () => {
    installation = await Installation.create();
    db = await connect(installation);
    await db.query("create table numbers as select generate_series(1, 5000) as n");
  });
  afterAll(async () => {
    await db.close();
    await installation.remove();
  });

  test("a backup leaves no half file, and the older one as it was", async () => {
    await installation.write("shop.backup", "the older one");
    const command = [process.execPath, installation.cli, "backup", "shop.backup", "--overwrite"];
    const { status, stderr } = spawnSync("prlimit", ["--fsize=5000", ...command], {
      cwd: installation.folder,
      env: { PATH: process.env.PATH },
    });
    expect(String(stderr)).toMatch(/shop.backup was not written: file too large/);
    expect(status).toBe(1);
    expect((await readdir(installation.folder)).sort()).toEqual([".askshelf", "shop.backup"]);
    expect(await readFile(join(installation.folder, "shop.backup"), "utf8")).toBe("the older one");
  });

  test("the embedded database refuses the commit, and comes back with the earlier ones", async () => {
    const pid = await readFile(folderPaths(installation.dataDir).pid, "utf8");
    execFileSync("prlimit", ["--pid", pid, "--fsize=0"]);
    await expect(db.query("delete from numbers")).rejects.toThrow(/could not write/);
    await expect
      .poll(() => db.query("select count(*)::int from numbers"), { timeout: 60_000 })
      .toEqual([{ count: 5000 }]);
  });
});

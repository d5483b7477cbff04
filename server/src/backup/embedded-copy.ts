import { constants, copyFileSync, mkdirSync, statSync } from "node:fs";
import { mkdir, readdir, rm, statfs } from "node:fs/promises";
import { join, relative } from "node:path";
import type { Database } from "../database/database.ts";
import { openEmbedded } from "../database/embedded/driver.ts";
import { folderPaths, lockFolder } from "../database/embedded/folder.ts";
import { SetupError } from "../errors.ts";

/** The copy must not be what fills the server's disk. */
const SPARE_BYTES = 256 * 2 ** 20;

/**
 * The embedded database runs one transaction at a time, so shoppers would wait for a whole dump.
 * Copying its files is far quicker, and `work` then reads the copy at leisure. Without room for
 * one, it reads the original. Returns how long the server had to wait, in milliseconds.
 */
export async function withEmbeddedCopy(
  db: Database,
  dataDir: string,
  work: (source: Database) => Promise<void>,
): Promise<number> {
  const workshop = join(dataDir, "backup");
  const copyDir = join(workshop, "copy");
  await mkdir(workshop, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(workshop);
  if (!unlock) throw new SetupError("Another backup of this database is running.");
  const removeCopy = (): Promise<void> => rm(copyDir, { recursive: true, force: true });

  try {
    // One that was killed may have left its copy.
    await removeCopy();
    const { data } = folderPaths(dataDir);
    if (!(await hasRoomToCopy(data))) return await timed(() => work(db));

    // Writing out what is in memory first leaves little for the checkpoint inside the pause.
    await db.query("checkpoint");
    const pause = await timed(() => copyAtRest(db, data, folderPaths(copyDir).data));
    const copy = openEmbedded(copyDir);
    await work(copy).finally(() => copy.close());
    return pause;
  } finally {
    await removeCopy();
    unlock();
  }
}

/** PGlite has no background writer, so its files rest while a transaction holds its session. */
function copyAtRest(db: Database, from: string, to: string): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.query("checkpoint");
    let heardAt = Date.now();
    for (const path of await pathsIn(from)) {
      const isFolder = path.endsWith("/");
      const target = join(to, relative(from, path));
      if (isFolder) mkdirSync(target, { recursive: true, mode: 0o700 });
      else copyFileSync(path, target, constants.COPYFILE_FICLONE);
      // The host cuts off a transaction that stays silent.
      if (Date.now() - heardAt < 1000) continue;
      await tx.query("select");
      heardAt = Date.now();
    }
  });
}

/** A folder, with a last slash, comes before what is in it. */
async function pathsIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.map(
    (entry) => join(entry.parentPath, entry.name) + (entry.isDirectory() ? "/" : ""),
  );
  return [`${folder}/`, ...paths.sort()];
}

async function hasRoomToCopy(folder: string): Promise<boolean> {
  let needed = SPARE_BYTES;
  for (const path of await pathsIn(folder)) {
    needed += statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  }
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize > needed;
}

async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

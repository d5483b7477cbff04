import { existsSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "../database/database.ts";
import { folderPaths } from "../database/embedded/folder.ts";
import { type DatabaseSettings, openDatabase } from "../database/open-database.ts";
import { fileFaultOf, SetupError } from "../errors.ts";
import { writeBackupFile } from "./backup-file.ts";
import { dump } from "./dump.ts";
import { withEmbeddedCopy } from "./embedded-copy.ts";
import { isBeingServed } from "./in-use.ts";

export interface BackupReport {
  bytes: number;
  /** How long a running server waited for the embedded database. */
  pauseMs?: number;
}

/** It never migrates: a backup taken before an upgrade must suit the version before it. */
export async function backUp(
  settings: DatabaseSettings,
  path: string,
  { overwrite, alone, signal }: { overwrite: boolean; alone?: boolean; signal: AbortSignal },
): Promise<BackupReport> {
  const { url, dataDir } = settings;
  if (!url && !existsSync(folderPaths(dataDir).data)) {
    throw new SetupError(
      `There is nothing to back up: DATABASE_URL is not set, and ${dataDir} holds no database.`,
    );
  }
  checkPlace(path, overwrite);

  const db = await openDatabase(settings, (db) => db.query("select"));
  let pauseMs: number | undefined;
  try {
    if (alone && (await isBeingServed(db))) {
      throw new SetupError("A server is using this database; stop it, then back up.");
    }
    await writeBackupFile(
      path,
      async (write) => {
        const read = (source: Database): Promise<void> =>
          source.transaction((tx) => write(dump(tx)));
        if (url || !(await isBeingServed(db))) await read(db);
        else pauseMs = await withEmbeddedCopy(db, dataDir, read);
        checkPlace(path, overwrite);
      },
      signal,
    );
    return { bytes: statSync(path).size, pauseMs };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const fault = fileFaultOf(error, path);
    throw new SetupError(`The backup failed, and ${path} was not written: ${fault}.`);
  } finally {
    await db.close();
  }
}

function checkPlace(path: string, overwrite: boolean): void {
  const folder = dirname(path);
  if (!find(folder)?.isDirectory()) {
    throw new SetupError(`There is no folder ${folder}; create it, or name a file in another.`);
  }
  const existing = find(path);
  if (path.endsWith("/") || (existing && !existing.isFile())) {
    throw new SetupError(`${path} is not a file; name the file to write.`);
  }
  if (existing && !overwrite) {
    throw new SetupError(`${path} exists; choose another name, or add --overwrite.`);
  }
}

function find(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return;
    throw new SetupError(`Could not use ${path}: ${fileFaultOf(error, path)}.`);
  }
}

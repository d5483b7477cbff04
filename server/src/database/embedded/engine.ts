import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { vector } from "@electric-sql/pglite-pgvector";

interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** PGlite's file system has no `fsync`, so a power cut would lose acknowledged commits. */
class SyncingFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const result = await super.init(...args);
    result.emscriptenOpts.preRun?.push((module) => {
      (module as unknown as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd);
        return 0;
      };
    });
    return result;
  }
}

export async function openEngine(folder: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFileSystem(folder),
    extensions: { vector },
    startParams: [
      // `-F` turns syncing off, and `fdatasync` never reaches the file system.
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "wal_sync_method=fsync", "-c", "shared_buffers=64MB"],
    ],
  });
}

/** Builds it aside, so that a first start which is cut short leaves no half database. */
export async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) syncPath(join(entry.parentPath, entry.name), "r+");
  }
  renameSync(draft, folder);
  if (process.platform !== "win32") syncPath(dirname(folder), "r");
}

function syncPath(path: string, mode: string): void {
  const file = openSync(path, mode);
  fsyncSync(file);
  closeSync(file);
}

import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

/** A connection under this name keeps the host running. */
export const LEASE_NAME = "askshelf-lease";

export function folderPaths(
  dataDir: string,
): Record<"data" | "lock" | "address" | "pid" | "log", string> {
  return {
    data: join(dataDir, "postgres"),
    lock: join(dataDir, "database.lock"),
    address: join(dataDir, "database.url"),
    pid: join(dataDir, "database.pid"),
    log: join(dataDir, "database.log"),
  };
}

/**
 * Takes the folder's lock and returns its release, or null if another process has it.
 * The operating system holds the lock, so it ends with its process and is never stale.
 */
export function lockFolder(dataDir: string): (() => void) | null {
  const file = openSync(folderPaths(dataDir).lock, "a");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  return null;
}

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdir, open, readFile, statfs } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../paths.ts";
import { connectClient, type Database, openPostgres } from "../database.ts";
import { Outage } from "../outage.ts";
import { folderPaths, LEASE_NAME, lockFolder } from "./folder.ts";

const ATTACH_TIMEOUT_MS = 120_000;
const ROOM_TO_START = 32 * 2 ** 20;
/** For a connection of the pool. A backup holds the one session for a while. */
const LONGEST_WAIT_MS = 60_000;

/**
 * PGlite runs in a host process of its own, so a query never blocks this one. Whoever needs it
 * first starts it, the server and commands share it, and it stops when the last of them has left.
 */
export function openEmbedded(dataDir: string): Database {
  let attachment: Promise<Database> | undefined;
  let current: Database | undefined;
  let closed = false;

  function attached(): Promise<Database> {
    if (closed) return Promise.reject(new Error("The database is closed."));
    const forget = (): void => {
      attachment = undefined;
    };
    attachment ??= attach(dataDir, forget).then(
      (db) => {
        current = db;
        return db;
      },
      (error) => {
        forget();
        throw new Outage(error);
      },
    );
    return attachment;
  }

  return {
    query: async (statement) => (await attached()).query(statement),
    transaction: async (work) => (await attached()).transaction(work),
    backlog: () => current?.backlog() ?? { count: 0, milliseconds: 0 },
    connect: async () => (await attached()).connect(),
    pool: async () => (await attached()).pool(),
    async close() {
      closed = true;
      await (await attachment?.catch(() => undefined))?.close();
    },
  };
}

async function attach(dataDir: string, onHostLost: () => void): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const giveUpAt = Date.now() + ATTACH_TIMEOUT_MS;

  while (true) {
    const unlock = lockFolder(dataDir);
    if (unlock) {
      unlock();
      await startHost(dataDir);
    }
    try {
      return await lease(await readFile(folderPaths(dataDir).address, "utf8"), onHostLost);
    } catch (error) {
      // Another process's host is starting or stopping.
      if (Date.now() > giveUpAt) throw error;
      await sleep(50);
    }
  }
}

async function lease(connectionString: string, onHostLost: () => void): Promise<Database> {
  const holder = await connectClient({
    connectionString,
    ssl: false,
    application_name: LEASE_NAME,
    connectionTimeoutMillis: 30_000,
  });
  const db = openPostgres({
    connectionString,
    ssl: false,
    connectionTimeoutMillis: LONGEST_WAIT_MS,
  });
  holder.once("end", onHostLost);
  return {
    ...db,
    async close() {
      await db.close();
      // If this is the last lease, the host answers only when the folder is closed and free.
      await holder.end();
    },
  };
}

/** On a full disk, the host cannot write the cause of its failure either. */
async function refuseFullDisk(dataDir: string): Promise<void> {
  const { bavail, bsize } = await statfs(dataDir);
  if (bavail * bsize > ROOM_TO_START) return;
  throw Object.assign(new Error("its disk is full; free some space"), { code: "ENOSPC" });
}

/** Resolves when the host is listening, has created the folder, or has found it taken. */
async function startHost(dataDir: string): Promise<void> {
  const { log } = folderPaths(dataDir);
  const logFile = await open(log, "a");
  const host = fork(packagePath("server/dist/database-host.js"), [dataDir], {
    // It may outlive this process, when another one is still using it.
    detached: true,
    execArgv: [],
    stdio: ["ignore", logFile.fd, logFile.fd, "ipc"],
  });
  try {
    const [answer] = await Promise.race([once(host, "message"), once(host, "disconnect")]);
    if (!answer) await refuseFullDisk(dataDir);
    if (!answer) throw new Error(`it did not start, and ${log} has the cause`);
  } finally {
    if (host.connected) host.disconnect();
    host.unref();
    await logFile.close();
  }
}

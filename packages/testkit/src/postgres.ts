import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { freePort } from "./local-server.ts";

const NOBODY = 65534;

export interface PostgresServer {
  url: string;
  /** Keeps its data. After a `crash` it must recover from its log. */
  halt(options?: { crash?: boolean }): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

/** A throwaway server on loopback. `synced` makes commits cost what they do in production. */
export async function startPostgres(bin: string, { synced = false } = {}): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), "askshelf-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const data = ["-D", join(folder, "data")];
  const init = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(bin, "initdb"), [...data, ...init], options);

  const port = await freePort();
  const listening = ["-h", "127.0.0.1", "-p", String(port), "-k", folder];
  // Its data is thrown away, and no test cuts its power.
  const unsynced = synced ? [] : ["-c", "fsync=off", "-c", "full_page_writes=off"];
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server: ChildProcess;

  async function resume(): Promise<void> {
    const args = [...data, ...listening, ...unsynced];
    server = spawn(join(bin, "postgres"), args, { ...options, stdio: "ignore" });
    while (!(await queryOnce(url, "select 1").catch(() => null))) {
      if (server.exitCode !== null) throw new Error("PostgreSQL did not start.");
      await sleep(100);
    }
  }

  async function halt({ crash = false } = {}): Promise<void> {
    if (server.exitCode !== null) return;
    server.kill(crash ? "SIGQUIT" : "SIGINT");
    await once(server, "exit");
  }

  await resume();
  return {
    url,
    halt,
    resume,
    async stop() {
      await halt();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Returns the address of a new, empty database on that server. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryOnce(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

export async function queryOnce(url: string, text: string, values?: unknown[]): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

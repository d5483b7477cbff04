import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Locale } from "@askshelf/protocol";
import { createDatabase, queryOnce } from "./postgres.ts";

const CLI = fileURLToPath(new URL("../../../server/dist/cli.js", import.meta.url));

export type Env = Record<string, string>;

export interface CommandResult {
  code: number;
  stdout: string;
  stderr: string;
}

export interface ShopSetup {
  origin?: string;
  currency?: string;
  locale?: Locale;
  settings?: object;
  /** The text of a catalog to import. */
  csv?: string;
}

export function withDefaults({
  origin = "https://shop.example",
  currency = "USD",
  locale = "en",
  settings = {},
  csv = "",
}: ShopSetup): Required<ShopSetup> {
  return { origin, currency, locale, settings, csv };
}

/** A folder and a database of its own, in which the built command runs as a user runs it. */
export class Installation {
  /** Another build's command can take over, as in an upgrade. */
  cli = CLI;
  private readonly children = new Set<ChildProcess>();

  private constructor(
    readonly folder: string,
    readonly env: Env,
  ) {}

  /** On PostgreSQL in that test project, else embedded. `blank` skips the prepared template. */
  static async create({
    env = {},
    blank = false,
  }: {
    env?: Env;
    blank?: boolean;
  } = {}): Promise<Installation> {
    const folder = await mkdtemp(join(tmpdir(), "askshelf-test-"));
    const { TEST_DATABASE, TEST_POSTGRES_URL = "", TEST_EMBEDDED_TEMPLATE } = process.env;
    if (TEST_DATABASE === "postgres") {
      return new Installation(folder, {
        DATABASE_URL: await createDatabase(TEST_POSTGRES_URL),
        ...env,
      });
    }
    const installation = new Installation(folder, env);
    if (TEST_EMBEDDED_TEMPLATE && !blank) {
      await cp(TEST_EMBEDDED_TEMPLATE, installation.dataDir, { recursive: true });
    }
    return installation;
  }

  get dataDir(): string {
    return join(this.folder, ".askshelf");
  }

  spawn(args: string[], env: Env = {}): ChildProcess {
    // None of the developer's own settings: no test may reach their database or model key.
    const { PATH, SystemRoot, TEST_NODE_OPTIONS: NODE_OPTIONS } = process.env;
    const child = spawn(process.execPath, [this.cli, ...args], {
      cwd: this.folder,
      env: { PATH, SystemRoot, NODE_OPTIONS, ...this.env, ...env },
    });
    this.children.add(child);
    return child.once("close", () => this.children.delete(child));
  }

  async run(args: string[], env?: Env, input?: string): Promise<CommandResult> {
    const child = this.spawn(args, env);
    if (input !== undefined) child.stdin?.end(input);
    const [[code], stdout, stderr] = await Promise.all([
      once(child, "close"),
      child.stdout ? text(child.stdout) : "",
      child.stderr ? text(child.stderr) : "",
    ]);
    return { code, stdout, stderr };
  }

  /** Returns what the command printed, and throws if it failed. */
  async succeed(args: string[], env?: Env): Promise<string> {
    const { code, stdout, stderr } = await this.run(args, env);
    if (code !== 0) throw new Error(`askshelf ${args.join(" ")} failed: ${stderr}`);
    return stdout;
  }

  /** Returns the file's path. */
  async write(name: string, content: string | Uint8Array): Promise<string> {
    await writeFile(join(this.folder, name), content);
    return join(this.folder, name);
  }

  async addShop(id: string, setup: ShopSetup = {}): Promise<void> {
    const { origin, currency, locale, settings } = withDefaults(setup);
    const file = await this.write(`${id}.json`, JSON.stringify(settings));
    const options = ["--origin", origin, "--currency", currency, "--locale", locale];
    await this.succeed(["shop", "add", id, ...options, "--settings", file]);
    if (setup.csv) await this.importCsv(id, setup.csv);
  }

  async importCsv(shop: string, csv: string): Promise<Record<string, unknown>> {
    const file = await this.write(`${shop}.csv`, csv);
    return JSON.parse(await this.succeed(["import", file, "--shop", shop, "--json"]));
  }

  /** The embedded database answers only while a server is running. */
  async query(statement: string, values?: unknown[]): Promise<unknown[]> {
    const url =
      this.env.DATABASE_URL ?? (await readFile(join(this.dataDir, "database.url"), "utf8"));
    return queryOnce(url, statement, values);
  }

  /** Ends whatever it started, and deletes the folder. */
  async remove(): Promise<void> {
    await Promise.all([...this.children].map((child) => stopProcess(child, "SIGTERM")));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

export async function stopProcess(
  child: ChildProcess,
  signal: NodeJS.Signals,
  patienceMs = 5000,
): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  // A server waits for its running turns, and a test may have left one hanging.
  const impatience = setTimeout(() => child.kill("SIGKILL"), patienceMs);
  child.kill(signal);
  await once(child, "exit");
  clearTimeout(impatience);
}

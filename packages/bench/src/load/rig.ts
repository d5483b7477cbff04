import { type ChildProcess, type ForkOptions, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  findPostgres,
  Installation,
  queryOnce,
  type RunningServer,
  startAskshelf,
  startPostgres,
} from "@askshelf/testkit/servers";
import { childrenOf, cpuMs, parentOf } from "./processes.ts";
import { catalogCsv, ORIGIN, SHOP } from "./shop.ts";

const endings: (() => unknown)[] = [];

/** Ends whatever was started, last first. */
export async function tearDown(): Promise<void> {
  for (let end = endings.pop(); end; end = endings.pop()) await end();
}

/** Runs a script that sends its parent the port on which it listens. */
export async function startScript(
  script: URL,
  args: string[],
  options: ForkOptions = {},
): Promise<{ url: string; child: ChildProcess }> {
  const child = fork(script, args, options);
  endings.push(() => child.kill());
  const [port] = await Promise.race([once(child, "message"), once(child, "exit")]);
  if (!child.connected) throw new Error(`${script} did not start.`);
  return { url: `http://127.0.0.1:${port}`, child };
}

export interface RigOptions {
  paced?: boolean;
  embedded?: boolean;
}

export interface ModeOptions extends RigOptions {
  /** Of whatever the mode counts: turns a round, shoppers, streams or messages. */
  size?: number;
}

/** The built server with one shop, its database and the fake provider, all on loopback. */
export class Rig {
  private constructor(
    readonly server: RunningServer,
    readonly providerUrl: string,
    private readonly postmaster?: number,
  ) {}

  static async start({ paced, embedded }: RigOptions = {}): Promise<Rig> {
    const script = new URL("provider.ts", import.meta.url);
    const providerUrl = `${(await startScript(script, paced ? ["--paced"] : [])).url}/v1`;
    const postgres = embedded ? undefined : await ownPostgres();
    const installation = await Installation.create({
      env: {
        ...(postgres && { DATABASE_URL: postgres.url }),
        ASKSHELF_CHAT_URL: providerUrl,
        ASKSHELF_CHAT_KEY: "none",
        ASKSHELF_CHAT_MODEL: "fake",
        ASKSHELF_TRUST_PROXY: "127.0.0.1",
      },
    });
    endings.push(() => installation.remove());
    const rig = new Rig(await startAskshelf({ installation }), providerUrl, postgres?.pid);
    await rig.addShop(SHOP);
    return rig;
  }

  get url(): string {
    return this.server.url;
  }

  get pid(): number {
    return this.server.pid ?? 0;
  }

  async addShop(id: string): Promise<void> {
    await this.server.installation.addShop(id, { origin: ORIGIN, csv: catalogCsv() });
    await this.query("update shops set daily_tokens = 2000000000");
  }

  query<Row>(statement: string, values?: unknown[]): Promise<Row[]> {
    return this.server.installation.query(statement, values) as Promise<Row[]>;
  }

  /** CPU time so far. The embedded database's host is the server's only child. */
  cpu(): { server: number; database: number } {
    const { pid, postmaster } = this;
    const database = postmaster ? [postmaster, ...childrenOf(postmaster)] : childrenOf(pid);
    return { server: cpuMs(pid), database: cpuMs(...database) };
  }

  /** Resolves when the evaluator and the profiles have caught up with the turns. */
  async settled(): Promise<void> {
    const waiting = `
      (select from evaluations where due_at is not null limit 1)
      union all (select from unread_messages limit 1)`;
    while ((await this.query(waiting)).length > 0) await sleep(400);
  }

  /** Resolves when the server has had next to nothing to do for two seconds. */
  async rested(): Promise<void> {
    for (let last = Number.NEGATIVE_INFINITY; cpuMs(this.pid) - last > 30; await sleep(2000)) {
      last = cpuMs(this.pid);
    }
  }
}

async function ownPostgres(): Promise<{ url: string; pid: number }> {
  const bin = findPostgres();
  if (!bin) throw new Error("Set TEST_POSTGRES_BIN to the folder of PostgreSQL's programs.");
  const { url, stop } = await startPostgres(bin, { synced: true });
  endings.push(stop);
  const helper = "select pid from pg_stat_activity where backend_type = 'checkpointer'";
  const [{ pid }] = (await queryOnce(url, helper)) as [{ pid: number }];
  return { url, pid: parentOf(pid) };
}

import type { ChildProcess } from "node:child_process";
import { type Env, Installation, type ShopSetup, stopProcess } from "./installation.ts";
import { freePort } from "./local-server.ts";

export interface ServerOptions {
  env?: Env;
  args?: string[];
  /** Shares another server's database, as a second instance does. */
  installation?: Installation;
}

/** `askshelf serve` as a child process. */
export class RunningServer {
  readonly url: string;
  /** What it has printed, on both streams. */
  output = "";
  private child?: ChildProcess;

  constructor(
    readonly installation: Installation,
    readonly port: number,
    private readonly options: ServerOptions,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** In this process. `installation.addShop` runs the commands instead. */
  async addShop(id: string, setup?: ShopSetup): Promise<void> {
    const { seedShop } = await import("./seed-shop.ts");
    await seedShop(this.installation, id, setup);
  }

  /** Starts it, or stops it and starts it again on the same port. */
  async restart(env = this.options.env): Promise<void> {
    await this.kill("SIGTERM");
    const args = ["serve", "--port", String(this.port), ...(this.options.args ?? [])];
    const child = this.installation.spawn(args, env);
    this.child = child;
    await new Promise((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        this.output += chunk;
        if (chunk.includes("Askshelf is listening")) resolve(null);
      };
      child.stdout?.on("data", hear);
      child.stderr?.on("data", hear);
      child.once("close", () => reject(new Error(`The server did not start: ${this.output}`)));
    });
  }

  /** Returns the exit code. */
  async kill(signal: NodeJS.Signals = "SIGKILL", patienceMs?: number): Promise<number | null> {
    if (this.child) await stopProcess(this.child, signal, patienceMs);
    return this.child?.exitCode ?? null;
  }

  /** Stops it and, unless its installation is shared, removes that. */
  async stop(): Promise<void> {
    await (this.options.installation ? this.kill("SIGTERM") : this.installation.remove());
  }
}

export async function startAskshelf(options: ServerOptions = {}): Promise<RunningServer> {
  const installation = options.installation ?? (await Installation.create());
  const server = new RunningServer(installation, await freePort(), options);
  await server.restart();
  return server;
}

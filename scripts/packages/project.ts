import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stopProcess } from "../../packages/testkit/src/installation.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
export const SCRATCH = mkdtempSync(join(tmpdir(), "askshelf-packages-"));

/** A user's shell has neither this project's settings nor what `npm run` says of this folder. */
const OURS =
  /^(ASKSHELF_|DATABASE_URL$|HOST$|npm_(package|lifecycle|command|config_(local_prefix|ignore_scripts)))/;
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

/** Returns what the program printed, and throws with it if the program failed. */
export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env: ENV, encoding: "utf8", stdio: "pipe" });
}

/** Somebody's empty project. */
export class Project {
  private static readonly children: ChildProcess[] = [];

  constructor(private readonly name: string) {
    mkdirSync(this.path());
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  static async stopAll(): Promise<void> {
    await Promise.all(Project.children.splice(0).map((child) => stopProcess(child, "SIGTERM")));
  }

  path(...parts: string[]): string {
    return join(SCRATCH, this.name, ...parts);
  }

  write(file: string, text: string): void {
    writeFileSync(this.path(file), text);
  }

  install(...specs: string[]): void {
    run(this.path(), "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs);
  }

  askshelf(...args: string[]): string {
    return run(this.path(), this.path("node_modules/.bin/askshelf"), ...args);
  }

  /** It checks the packages' declarations too. */
  compile(...files: string[]): void {
    const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
    run(this.path(), join(ROOT, "node_modules/.bin/tsc"), ...flags, ...files);
  }

  /** Runs a server under Node. It resolves when that has printed something. */
  async start(args: string[], env: Record<string, string>): Promise<void> {
    const child = spawn(process.execPath, args, {
      cwd: this.path(),
      env: { ...ENV, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    Project.children.push(child);
    await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    if (child.exitCode !== null) throw new Error(`${args.join(" ")} did not start.`);
  }
}

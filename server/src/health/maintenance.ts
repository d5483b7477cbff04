import { existsSync, readFileSync } from "node:fs";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import { hashToken } from "../tokens.ts";

export const MAINTENANCE_HEADER = "x-maintenance-key";
const ALWAYS_SERVED = ["/livez", "/metrics"];

/**
 * A server that starts while the maintenance file exists is on trial, and its database may yet be
 * put back. Until the file is gone, it must acknowledge nothing and tell nobody of anything.
 */
export class Maintenance {
  private fileText?: string;

  constructor(private readonly file: string | undefined) {
    try {
      this.fileText = file && readFileSync(file, "utf8").trim();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }

  /** Once off, it stays off. */
  get isOn(): boolean {
    if (this.fileText !== undefined && !existsSync(this.file ?? "")) this.fileText = undefined;
    return this.fileText !== undefined;
  }

  /** What lets a request through meanwhile. An empty file has none. */
  get key(): string | undefined {
    return this.fileText || undefined;
  }

  /** After the CORS hook, so that a page can read the refusal. */
  refuseWhileOn(api: Api): void {
    api.addHook("onRequest", ({ routeOptions, headers }, _, done) => {
      if (!this.isOn || ALWAYS_SERVED.includes(routeOptions.url ?? "")) return done();
      const given = hashToken(String(headers[MAINTENANCE_HEADER]));
      if (this.key && given.equals(hashToken(this.key))) return done();
      done(new Refusal("unavailable", "The server is being updated.", { retryAfterSeconds: 3 }));
    });
  }
}

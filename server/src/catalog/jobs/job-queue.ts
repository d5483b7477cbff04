import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { ImportProgress } from "@askshelf/protocol";
import pLimit from "p-limit";
import type { DatabaseSettings } from "../../database/open-database.ts";
import { Outage } from "../../database/outage.ts";
import { Refusal } from "../../errors.ts";
import { packagePath } from "../../paths.ts";
import type { Job, JobMessage, ReportOf } from "./job.ts";

/** A job holds its whole catalog in memory, and a waiting one its file. */
const RUNNING = 2;
const WAITING = 4;

interface RunOptions {
  onProgress?(progress: ImportProgress): void;
  signal?: AbortSignal;
}

/** Runs a server's catalog jobs, each in a thread of its own. */
export class JobQueue {
  private readonly limit = pLimit(RUNNING);

  constructor(private readonly database: DatabaseSettings) {}

  run<Given extends Job>(job: Given, options: RunOptions = {}): Promise<ReportOf<Given>> {
    if (this.limit.pendingCount >= WAITING) {
      throw new Refusal("rate_limited", "Other imports are waiting; try again in a minute.", {
        retryAfterSeconds: 60,
      });
    }
    return this.limit(() => this.runInThread(job, options)) as Promise<ReportOf<Given>>;
  }

  private async runInThread(job: Job, { onProgress, signal }: RunOptions): Promise<unknown> {
    const worker = new Worker(packagePath("server/dist/catalog-worker.js"), {
      workerData: { database: this.database, job },
    });
    try {
      const messages = on(worker, "message", { signal, close: ["exit"] });
      for await (const [message] of messages as AsyncIterable<[JobMessage]>) {
        if ("report" in message) return message.report;
        if ("outage" in message) throw new Outage(message.outage);
        if ("refusal" in message) {
          const { code, message: text, proposal } = message.refusal;
          throw new Refusal(code, text, { proposal });
        }
        onProgress?.(message.progress);
      }
      throw new Error("The catalog job ended without a result.");
    } finally {
      // A job changes the catalog in its last transaction, so it can be stopped at any point.
      await worker.terminate();
    }
  }
}

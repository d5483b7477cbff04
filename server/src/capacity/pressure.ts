import { setImmediate } from "node:timers/promises";
import type { Database } from "../database/database.ts";

// A turn waits for each of them about a dozen times before its first word.
const LONGEST_BACKLOG_MS = 200;
/** Node accepts one connection a round, so long rounds also keep new shoppers at the door. */
const LONGEST_ROUND_MS = 30;

/** Whether the database or this process's event loop has more work than it keeps up with. */
export class Pressure {
  private roundMs = 0;
  private isTiming = false;

  constructor(private readonly db: Pick<Database, "backlog">) {}

  isHigh(): boolean {
    if (!this.isTiming) void this.timeRound();
    return this.roundMs > LONGEST_ROUND_MS || this.db.backlog().milliseconds > LONGEST_BACKLOG_MS;
  }

  /** Capped and smoothed, so that one pause refuses nobody. */
  private async timeRound(): Promise<void> {
    this.isTiming = true;
    await setImmediate();
    const start = performance.now();
    await setImmediate();
    const took = Math.min(performance.now() - start, 3 * LONGEST_ROUND_MS);
    this.roundMs += (took - this.roundMs) / 5;
    this.isTiming = false;
  }
}

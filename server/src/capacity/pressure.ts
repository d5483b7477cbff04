import { performance } from "node:perf_hooks";
import { longestUnreadMs } from "@askshelf/agent";
import type { Database } from "../database/database.ts";

// A turn waits for a connection about five times before its first word.
const LONGEST_BACKLOG_MS = 250;
/** Replies that have begun give way to those that have not, so they show a lack of time first. */
const LONGEST_UNREAD_MS = 2000;
/** Node accepts one connection a round, so only a loop that rests has nobody waiting at its door. */
const LONGEST_WITHOUT_REST_MS = 1000;
/** A round that does not wait still counts a few microseconds as idle. */
const LEAST_REST_MS = 1;

/** Whether the database or this process's event loop has more work than it keeps up with. */
export class Pressure {
  private rested = { at: performance.now(), idleMs: 0 };

  constructor(private readonly db: Pick<Database, "backlog">) {}

  isHigh(): boolean {
    const now = { at: performance.now(), idleMs: performance.nodeTiming.idleTime };
    if (now.idleMs - this.rested.idleMs >= LEAST_REST_MS) this.rested = now;
    return (
      now.at - this.rested.at > LONGEST_WITHOUT_REST_MS ||
      longestUnreadMs() > LONGEST_UNREAD_MS ||
      this.db.backlog().milliseconds > LONGEST_BACKLOG_MS
    );
  }
}

import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Spent } from "@askshelf/agent";
import { type Queryable, sql } from "../database/database.ts";

/** A write on a connection that has died in silence must not hold up all later ones. */
const PATIENCE_MS = 1000;

export interface ModelCall extends Spent {
  turnId?: string;
  channel: string;
  model?: string;
  cost: number | null;
}

/** A shop's counters for one UTC day. */
export interface Book {
  shopId: string;
  day: string;
}

export interface Entry {
  spenders: string[];
  /** Added to each spender's counter. It may be negative. */
  tokens: number;
  call?: ModelCall;
}

/** By spender. */
type Totals = Map<string, number>;

interface Waiting extends Entry {
  resolve(totals: Totals): void;
  reject(error: unknown): void;
}

/**
 * Writes what model calls spend. All of a shop's calls add to one row, so they gather here into
 * one statement instead of queueing for that row's lock, each on a connection.
 */
export class Ledger {
  private readonly lines = new Map<string, Waiting[]>();

  constructor(private readonly db: Queryable) {}

  /** Resolves to the counters as this entry left them. */
  add(book: Book, entry: Entry): Promise<Totals> {
    const key = `${book.day} ${book.shopId}`;
    const line = this.lines.get(key) ?? [];
    if (!this.lines.has(key)) {
      this.lines.set(key, line);
      void this.workOff(key, book, line);
    }
    return new Promise((resolve, reject) => line.push({ ...entry, resolve, reject }));
  }

  /** For before the database closes, as not every caller waits for its entry. */
  async finished(): Promise<void> {
    while (this.lines.size > 0) await sleep(5);
  }

  private async workOff(key: string, book: Book, line: Waiting[]): Promise<void> {
    await setImmediate();
    while (line.length > 0) {
      const entries = line.splice(0);
      const writing = write(this.db, book, entries).then(
        (totals) => tellTotals(entries, totals),
        (error) => {
          for (const { reject } of entries) reject(error);
        },
      );
      await Promise.race([writing, sleep(PATIENCE_MS, undefined, { ref: false })]);
    }
    this.lines.delete(key);
  }
}

/** Works back from the last entry, which left the counters as they now are. */
function tellTotals(entries: Waiting[], totals: Totals): void {
  for (const { spenders, tokens, resolve } of entries.toReversed()) {
    const own = new Map(spenders.map((spender) => [spender, totals.get(spender) ?? 0]));
    for (const [spender, total] of own) totals.set(spender, total - tokens);
    resolve(own);
  }
}

/**
 * Rows are locked in one order, whichever server writes. No lock is held while the disk syncs:
 * the turn's own commit does that.
 */
async function write(db: Queryable, { shopId, day }: Book, entries: Entry[]): Promise<Totals> {
  const changes = entries.flatMap(({ spenders, tokens }) =>
    spenders.map((spender) => ({ spender, tokens })),
  );
  const calls = entries.flatMap(({ call }) => call ?? []);
  const rows = await db.query<{ spender: string; tokens: number }>(sql`
    with calls as (
      insert into model_calls (
        shop_id, turn_id, channel, model,
        input_tokens, cached_tokens, output_tokens, estimated, cost
      )
      select ${shopId}, *
      from json_to_recordset(${JSON.stringify(calls)}) as given (
        "turnId" uuid, channel text, model text,
        "inputTokens" integer, "cachedTokens" integer, "outputTokens" integer,
        estimated boolean, cost numeric
      )
    )
    insert into spend_counters as old (day, shop_id, spender, tokens)
    select ${day}, ${shopId}, spender, sum(tokens)
    from json_to_recordset(${JSON.stringify(changes)}) as given (spender text, tokens bigint)
    group by spender
    order by spender
    on conflict (day, shop_id, spender) do update set tokens = old.tokens + excluded.tokens
    returning spender, tokens::float8, set_config('synchronous_commit', 'off', true)`);
  return new Map(rows.map(({ spender, tokens }) => [spender, tokens]));
}

export async function dropOldSpendCounters(db: Queryable): Promise<void> {
  await db.query("delete from spend_counters where day < current_date - 2");
}

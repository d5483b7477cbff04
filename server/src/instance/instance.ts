import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { type Database, sql } from "../database/database.ts";

export const CHANGES_CHANNEL = "conversation_changed";
export const STOPS_CHANNEL = "turn_stopped";
/** Notified by triggers, with a token's hash. */
const TOKENS_CHANNEL = "token_changed";

/** The key that is nudged whenever any of a shop's conversations changes. */
export function shopKey(shopId: string): string {
  return `shop:${shopId}`;
}

/** The ids of the instances that hold their lock. */
export const LIVING_INSTANCES = sql`(
  select classid::bigint << 32 | objid::bigint from pg_locks where locktype = 'advisory'
)`;

/**
 * This process among the servers that share a database. One connection holds an advisory lock,
 * which tells the others that it lives, and hears which conversations they have changed.
 */
export class Instance {
  /** The lock's key. */
  readonly id = randomInt(2 ** 32, 2 ** 48);
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly signs = new EventEmitter().setMaxListeners(0);
  private readonly stops = new Map<string, AbortController>();
  private client?: pg.Client;
  private stopped = false;

  constructor(private readonly db: Database) {}

  async start(): Promise<void> {
    const client = await this.db.connect();
    try {
      client.on("notification", ({ channel, payload = "" }) => {
        if (channel === STOPS_CHANNEL) this.stops.get(payload)?.abort();
        else for (const key of payload.split(" ")) this.emit(key);
      });
      await client.query(`select pg_advisory_lock(${this.id})`);
      await client.query(`listen ${CHANGES_CHANNEL}; listen ${STOPS_CHANNEL}`);
      await client.query(`listen ${TOKENS_CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    this.client = client;
    if (this.stopped) return client.end();
    client.once("end", () => this.reconnect());
  }

  /** A nudge to read a conversation (by id) or token (by hash) again, until `signal` aborts. */
  watch(key: string, signal: AbortSignal, onChange: () => void): void {
    listen(this.changes, key, signal, onChange);
  }

  /** Like `watch`, for what is not stored: it is never made up for after a lost connection. */
  hear(key: string, signal: AbortSignal, onSign: () => void): void {
    listen(this.signs, key, signal, onSign);
  }

  /** A signal that aborts when the shopper stops that turn, through any instance. */
  stopOf(turnId: string): { signal: AbortSignal; forget(): void } {
    const stop = new AbortController();
    this.stops.set(turnId, stop);
    return { signal: stop.signal, forget: () => this.stops.delete(turnId) };
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.client?.end();
  }

  private emit(key: string): void {
    this.changes.emit(key);
    this.signs.emit(key);
  }

  private async reconnect(): Promise<void> {
    while (!this.stopped) {
      try {
        await this.start();
        // Notifications sent in between are lost, so every watcher looks again.
        for (const key of this.changes.eventNames()) this.changes.emit(key);
        return;
      } catch {
        await sleep(randomInt(250, 750));
      }
    }
  }
}

function listen(
  emitter: EventEmitter,
  key: string,
  signal: AbortSignal,
  listener: () => void,
): void {
  if (signal.aborted) return;
  emitter.on(key, listener);
  signal.addEventListener("abort", () => emitter.off(key, listener));
}

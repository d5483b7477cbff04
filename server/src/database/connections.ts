import { setImmediate } from "node:timers/promises";
import pg from "pg";
import { Outage, rethrowNamingOutage } from "./outage.ts";

const MOST_SHARERS = 50;
/** How long statements wait for the share before theirs, which may be stuck behind a lock. */
const MOST_GATHERING_MS = 15;

/** The statements and transactions that wait for a connection. */
export interface Backlog {
  count: number;
  /** How long the first in line has waited. */
  milliseconds: number;
}

interface Share {
  client: Promise<pg.PoolClient>;
  sharers: number;
  hasFailed: boolean;
  /** Called when its last statement has ended. */
  onEnd?(): void;
}

/** The pool. Its connections take a statement without waiting for the answer to the last. */
export class Connections {
  readonly pool: pg.Pool;
  private readonly waiting = new Set<{ since: number }>();
  private share?: Share;
  private lastShare?: Share;

  constructor(config: pg.PoolConfig) {
    this.pool = new pg.Pool({ ...config, pipeline: true });
    this.pool.on("error", ignoreLostConnection);
    this.pool.on("connect", (client) => client.on("error", ignoreLostConnection));
  }

  backlog(): Backlog {
    const [first] = this.waiting;
    return { count: this.waiting.size, milliseconds: first ? performance.now() - first.since : 0 };
  }

  /** The caller releases it. */
  take(): Promise<pg.PoolClient> {
    return this.waitFor(this.pool.connect());
  }

  /** Prepared statements that come together share a round trip, so none should wait for a lock. */
  async query(query: pg.QueryConfig): Promise<pg.QueryResult> {
    const share = query.name ? this.openShare() : shareOf(this.pool.connect());
    share.sharers++;
    let client: pg.PoolClient | undefined;
    try {
      client = await this.waitFor(share.client);
      return await send(client, query);
    } catch (error) {
      share.hasFailed = true;
      throw error;
    } finally {
      if (--share.sharers === 0) {
        client?.release(share.hasFailed);
        share.onEnd?.();
      }
    }
  }

  private async waitFor(client: Promise<pg.PoolClient>): Promise<pg.PoolClient> {
    const wait = { since: performance.now() };
    this.waiting.add(wait);
    try {
      return await client;
    } catch (error) {
      throw new Outage(error);
    } finally {
      this.waiting.delete(wait);
    }
  }

  /** It is open until it has a connection, so the busier the server, the more it carries. */
  private openShare(): Share {
    if (this.share && this.share.sharers < MOST_SHARERS) return this.share;
    const share = shareOf(
      endOf(this.lastShare)
        .then(() => setImmediate())
        .then(() => this.pool.connect())
        .finally(() => {
          if (this.share === share) this.share = undefined;
        }),
    );
    this.share = share;
    this.lastShare = share;
    return share;
  }
}

function shareOf(client: Promise<pg.PoolClient>): Share {
  return { client, sharers: 0, hasFailed: false };
}

/** One busy connection takes less CPU than several that each wake for a statement. */
function endOf(share: Share | undefined): Promise<void> {
  return new Promise((resolve) => {
    if (!share?.sharers) return resolve();
    const timer = setTimeout(resolve, MOST_GATHERING_MS);
    share.onEnd = () => {
      clearTimeout(timer);
      resolve();
    };
  });
}

/** The statements of one tick leave in one write: a write costs more than a statement does. */
export function send(client: pg.PoolClient, query: pg.QueryConfig): Promise<pg.QueryResult> {
  const { stream } = (client as unknown as pg.Client).connection;
  if (!stream.writableCorked) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return client.query(query).catch(rethrowNamingOutage);
}

// An unheard error event would end the process. Queries on the connection fail by themselves.
export function ignoreLostConnection(): void {}

import pg from "pg";

const MOST_SHARERS = 10;

/** What waits for a connection. */
export interface Backlog {
  count: number;
  /** How long the first in line has waited. */
  milliseconds: number;
}

interface Share {
  client: Promise<pg.PoolClient>;
  sharers: number;
  hasFailed: boolean;
}

/** The pool. Its connections take a statement without waiting for the answer to the last. */
export class Connections {
  readonly pool: pg.Pool;
  private readonly waiting = new Set<{ since: number }>();
  private share?: Share;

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
  async take(): Promise<pg.PoolClient> {
    const wait = { since: performance.now() };
    this.waiting.add(wait);
    try {
      return await this.pool.connect();
    } finally {
      this.waiting.delete(wait);
    }
  }

  /** Prepared statements are quick, so those of one tick share a connection and a round trip. */
  async query(query: pg.QueryConfig): Promise<pg.QueryResult> {
    const share = query.name ? this.shareOfTick() : this.newShare();
    share.sharers++;
    const client = await share.client;
    try {
      return await send(client, query);
    } catch (error) {
      share.hasFailed = true;
      throw error;
    } finally {
      if (--share.sharers === 0) client.release(share.hasFailed);
    }
  }

  private shareOfTick(): Share {
    if (!this.share || this.share.sharers >= MOST_SHARERS) {
      this.share = this.newShare();
      process.nextTick(() => {
        this.share = undefined;
      });
    }
    return this.share;
  }

  private newShare(): Share {
    return { client: this.take(), sharers: 0, hasFailed: false };
  }
}

/** The statements of one tick leave in one write: a write costs more than a statement does. */
export function send(client: pg.PoolClient, query: pg.QueryConfig): Promise<pg.QueryResult> {
  const { stream } = (client as unknown as pg.Client).connection;
  if (!stream.writableCorked) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return client.query(query);
}

// An unheard error event would end the process. Queries on the connection fail by themselves.
export function ignoreLostConnection(): void {}

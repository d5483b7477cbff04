import pg from "pg";
import type { Sql } from "sql-template-tag";
import { type Backlog, Connections, ignoreLostConnection, send } from "./connections.ts";
import { FrequentStatements } from "./frequent-statements.ts";

export { default as sql } from "sql-template-tag";

/** PostgreSQL's code for a statement in a transaction that has failed already. */
const AFTER_A_FAILURE = "25P02";

export interface Queryable {
  /** A plain string has no parameters, and may hold several statements. */
  query<Row = unknown>(statement: Sql | string): Promise<Row[]>;
}

export interface Database extends Queryable {
  /**
   * Keep it short, and use only `tx` inside: the embedded database runs one at a time.
   * Statements that are awaited together run in the order given, in one round trip.
   */
  transaction<Result>(work: (tx: Queryable) => Promise<Result>): Promise<Result>;
  backlog(): Backlog;
  /** A connection outside the pool, for listening. The caller ends it. */
  connect(): Promise<pg.Client>;
  pool(): Promise<Pick<pg.Pool, "totalCount" | "idleCount" | "waitingCount">>;
  close(): Promise<void>;
}

/** The driver for both databases. Only PostgreSQL itself `prepares`: the embedded one has one session. */
export function openPostgres(config: pg.PoolConfig, { prepares = false } = {}): Database {
  const connections = new Connections(config);
  const frequent = prepares ? new FrequentStatements() : undefined;

  function queryOf(statement: Sql | string): pg.QueryConfig {
    if (typeof statement === "string") return { text: statement };
    const { text, values } = statement;
    return { text, values, name: values.length > 0 ? frequent?.nameOf(text) : undefined };
  }

  return {
    query: async (statement) => (await connections.query(queryOf(statement))).rows,
    async transaction(work) {
      const client = await connections.take();
      let [isOpen, broken] = [true, false];
      let cause: unknown;
      const tx: Queryable = {
        async query(statement) {
          // Work that failed in one branch may still be going on in another.
          if (!isOpen) throw new Error("The transaction has ended.");
          try {
            return (await send(client, queryOf(statement))).rows;
          } catch (error) {
            // Those sent behind a failed statement fail too, and one of them may be heard first.
            if ((error as pg.DatabaseError).code !== AFTER_A_FAILURE) cause = error;
            throw cause ?? error;
          }
        },
      };
      const end = (text: string): Promise<unknown> => {
        isOpen = false;
        return send(client, { text });
      };
      try {
        const [, result] = await Promise.all([tx.query("begin"), (async () => work(tx))()]);
        await end("commit");
        return result;
      } catch (error) {
        await end("rollback").catch(() => {
          broken = true;
        });
        throw error;
      } finally {
        client.release(broken);
      }
    },
    backlog: () => connections.backlog(),
    connect: () => connectClient(config),
    pool: async () => connections.pool,
    close: () => connections.pool.end(),
  };
}

export async function connectClient(config: pg.ClientConfig): Promise<pg.Client> {
  // A listener sends nothing, and the system's own delay would notice a dead link after hours.
  const client = new pg.Client({ keepAlive: true, keepAliveInitialDelayMillis: 10_000, ...config });
  client.on("error", ignoreLostConnection);
  await client.connect();
  return client;
}

/** For a statement that always returns a row. */
export async function queryOne<Row>(db: Queryable, statement: Sql): Promise<Row> {
  const [row] = await db.query<Row>(statement);
  if (!row) throw new Error(`No row came from: ${statement.text}`);
  return row;
}

import pg from "pg";
import type { Sql } from "sql-template-tag";

export { default as sql } from "sql-template-tag";

export interface Queryable {
  /** A plain string has no parameters, and may hold several statements. */
  query<Row = unknown>(statement: Sql | string): Promise<Row[]>;
}

export interface Database extends Queryable {
  /** Keep it short, and use only `tx` inside: the embedded database runs one at a time. */
  transaction<Result>(work: (tx: Queryable) => Promise<Result>): Promise<Result>;
  /** A connection outside the pool, for listening. The caller ends it. */
  connect(): Promise<pg.Client>;
  pool(): Promise<Pick<pg.Pool, "totalCount" | "idleCount" | "waitingCount">>;
  close(): Promise<void>;
}

/** The driver for anything that speaks PostgreSQL's protocol. */
export function openPostgres(config: pg.PoolConfig): Database {
  const pool = new pg.Pool(config);
  pool.on("error", ignoreLostConnection);
  pool.on("connect", (client) => client.on("error", ignoreLostConnection));

  return {
    ...queryable(pool),
    async transaction(work) {
      const client = await pool.connect();
      let broken = false;
      try {
        await client.query("begin");
        const result = await work(queryable(client));
        await client.query("commit");
        return result;
      } catch (error) {
        await client.query("rollback").catch(() => {
          broken = true;
        });
        throw error;
      } finally {
        client.release(broken);
      }
    },
    connect: () => connectClient(config),
    pool: async () => pool,
    close: () => pool.end(),
  };
}

export async function connectClient(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client({ keepAlive: true, ...config });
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

function queryable(client: pg.Pool | pg.PoolClient): Queryable {
  return {
    async query(statement) {
      const { text, values } = typeof statement === "string" ? { text: statement } : statement;
      return (await client.query(text, values)).rows;
    },
  };
}

// An unheard error event would end the process. Queries on the connection fail by themselves.
function ignoreLostConnection(): void {}

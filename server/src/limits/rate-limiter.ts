import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";

/** An address gets more than a visitor, as an office or a phone network shares one. */
const PER_WINDOW = {
  messagesPerVisitor: 20,
  messagesPerAddress: 120,
  conversationsPerVisitor: 20,
  conversationsPerAddress: 120,
  actionsPerVisitor: 30,
  toolCallsPerVisitor: 20,
  toolCallsPerAddress: 120,
  clicksPerVisitor: 60,
  typingPerVisitor: 60,
  handoffsPerAddress: 30,
  casesPerAddress: 30,
  visitorsPerAddress: 120,
  searchesPerAddress: 600,
  signInsPerAddress: 30,
  signInsPerName: 10,
};

type Limit = keyof typeof PER_WINDOW;
export type Subjects = Partial<Record<Limit, string>>;

/** A window is a minute unless it is named here. */
const MINUTES: Partial<Record<Limit, number>> = { signInsPerName: 10 };

/** The counters are rows, so a limit holds across instances. */
export class RateLimiter {
  constructor(private readonly enabled: boolean) {}

  /** Counts one use under each limit for the given visitor or address, and refuses past any. */
  async count(db: Queryable, subjects: Subjects): Promise<void> {
    if (!this.enabled) return;
    const counters = await db.query<{ isOver: boolean; seconds: number }>(this.counting(subjects));
    const waits = counters.filter(({ isOver }) => isOver).map(({ seconds }) => seconds);
    if (waits.length === 0) return;
    const wait = Math.max(...waits);
    throw new Refusal("rate_limited", `Too many requests; try again in ${wait} s.`, {
      retryAfterSeconds: wait,
    });
  }

  /** The statement that counts. It returns `isOver` for each limit. */
  counting(subjects: Subjects, onlyIf = sql`true`): Sql {
    const { keys, minutes, allowed } = this.countersOf(subjects);
    return sql`
      insert into rate_counters as old (key, count, resets_at)
      select key, 1, now() + make_interval(mins => minutes)
      from unnest(${keys}::text[], ${minutes}::integer[]) as given (key, minutes)
      where ${onlyIf}
      on conflict (key) do update set
        count = case when old.resets_at > now() then old.count + 1 else 1 end,
        resets_at = case when old.resets_at > now() then old.resets_at else excluded.resets_at end
      returning
        count > (${allowed}::integer[])[array_position(${keys}, key)] as "isOver",
        ceil(extract(epoch from resets_at - now()))::integer as seconds`;
  }

  /** A condition: one more use would be within every limit. */
  hasRoom(subjects: Subjects): Sql {
    const { keys, allowed } = this.countersOf(subjects);
    return sql`not exists (
      select from rate_counters
      where key = any(${keys}) and resets_at > now()
        and count >= (${allowed}::integer[])[array_position(${keys}, key)]
    )`;
  }

  async forget(db: Queryable, limit: Limit, subject: string): Promise<void> {
    await db.query(sql`delete from rate_counters where key = ${`${limit} ${subject}`}`);
  }

  private countersOf(subjects: Subjects): { keys: string[]; minutes: number[]; allowed: number[] } {
    const limits = this.enabled ? (Object.keys(subjects) as Limit[]) : [];
    return {
      keys: limits.map((limit) => `${limit} ${subjects[limit]}`),
      minutes: limits.map((limit) => MINUTES[limit] ?? 1),
      allowed: limits.map((limit) => PER_WINDOW[limit]),
    };
  }
}

export async function dropLapsedCounters(db: Queryable): Promise<void> {
  await db.query(sql`
    delete from rate_counters
    where key in (
      select key from rate_counters where resets_at < now() for update skip locked
    )`);
}

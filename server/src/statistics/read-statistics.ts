import type { Figures, Role, Statistics } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { figuresOf } from "./figures.ts";
import type { Span } from "./periods.ts";
import type { Scope } from "./scope.ts";
import { SUMS, type Sums } from "./tallies.ts";

interface Stored {
  /** Counted from 1. Those in which nothing happened are left out. */
  steps: (Sums & { step: number })[];
  totals: Sums & { samples: number | null };
  previous: Sums;
}

export async function readStatistics(db: Queryable, scope: Scope, role: Role): Promise<Statistics> {
  const { shopId, kinds, starts, timeZone, shopTimeZone } = scope;
  const within = ({ from, to }: Span): Sql => sql`
    tallies where shop_id = ${shopId} and kind = any(${kinds}::text[])
      and slot >= ${from} and slot < ${to}`;
  const statement = sql`
    with steps as (
      select
        width_bucket(slot, ${starts}::timestamptz[]) as step, ${SUMS},
        sum(conversations) filter (where kind = 'sample') as samples
      from ${within(scope)}
      group by step
    )
    select
      array(select to_json(steps) from steps) as steps,
      (
        select to_json(sums) from (select ${SUMS}, sum(samples) as samples from steps) sums
      ) as totals,
      (select to_json(sums) from (select ${SUMS} from ${within(scope.previous)}) sums) as previous`;
  const { steps, totals, previous } = await queryOne<Stored>(db, statement);

  // What the shop spends is for its owner to see.
  const shown = (sums?: Sums): Figures =>
    figuresOf(role === "owner" ? sums : { ...sums, cost: null });
  return {
    timeZone,
    shopTimeZone,
    samples: totals.samples ?? 0,
    totals: shown(totals),
    previous: shown(previous),
    series: starts.map((start, place) => ({
      start: start.toISOString(),
      ...shown(steps.find(({ step }) => step === place + 1)),
    })),
  };
}

import type { DaySpend } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";

/** The newest day first. Unlike the charts, it includes test conversations. */
export function spendByDay(db: Queryable, shopId: string): Promise<DaySpend[]> {
  return db.query<DaySpend>(sql`
    select
      to_char(slot at time zone 'UTC', 'YYYY-MM-DD') as day,
      sum(model_calls)::float8 as calls,
      sum(input_tokens)::float8 as "inputTokens",
      sum(cached_tokens)::float8 as "cachedTokens",
      sum(output_tokens)::float8 as "outputTokens",
      round(sum(cost), 6)::float8 as cost
    from tallies
    where shop_id = ${shopId} and model_calls > 0
      and slot >= date_trunc('day', now(), 'UTC') - interval '29 days'
    group by day
    order by day desc`);
}

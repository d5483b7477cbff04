import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { utcDay, WHOLE_SHOP } from "./meter.ts";

/** No call of a turn sets aside less: it has the rules, the tools and room for a reply. */
export const SMALLEST_CALL = 3500;
/** A call that fills the default context. */
const LARGE_CALL = 32_000;

export interface CapStatus {
  cap: number;
  used: number;
  /** `near`: a short conversation's call may fit, but not a long one's. */
  state: "open" | "near" | "reached";
  resetsAt: Date;
}

/** A call that does not fit is not made, so a cap is reached before all of it is used. */
export async function readCapStatus(
  db: Queryable,
  { id, dailyTokens: cap }: Pick<Shop, "id" | "dailyTokens">,
): Promise<CapStatus> {
  const day = utcDay(new Date());
  const [{ used } = { used: 0 }] = await db.query<{ used: number }>(sql`
    select tokens::float8 as used from spend_counters
    where day = ${day} and shop_id = ${id} and spender = ${WHOLE_SHOP}`);
  const left = cap - used;
  const state = left < SMALLEST_CALL ? "reached" : left < LARGE_CALL ? "near" : "open";
  return { cap, used, state, resetsAt: new Date(Date.parse(day) + 86_400_000) };
}

import { join, raw } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";

const COUNTS = [
  "conversations",
  "with_person",
  "handoffs",
  "missed",
  "thumbs_up",
  "thumbs_down",
  "service_ratings",
  "service_stars",
  "card_clicks",
  "model_calls",
  "input_tokens",
  "cached_tokens",
  "output_tokens",
] as const;
const COLUMNS = [...COUNTS, "cost", "reply_times", "waits"];
const MOST_SLOTS = 200;

/** Null where nothing was counted. A histogram is in JSON. */
export type Sums = Record<(typeof COUNTS)[number] | "cost", number | null> &
  Record<"reply_times" | "waits", string | null>;

/** Of rows of `tallies`. As JSON, they are `Sums`. */
export const SUMS = join(COLUMNS.map((name) => raw(`sum(${name}) as ${name}`)));

/** One statement swaps rows for their sum, so a reader or another instance sees either. */
export async function mergeTallies(db: Queryable): Promise<void> {
  await db.query(sql`
    with taken as (
      delete from tallies
      where ctid = any(array(
        select ctid from tallies
        where (shop_id, kind, slot) in (
          select distinct shop_id, kind, slot from tallies where not is_merged limit ${MOST_SLOTS}
        )
        for update skip locked
      ))
      returning *
    )
    insert into tallies (shop_id, kind, slot, is_merged, ${raw(COLUMNS.join())})
    select shop_id, kind, slot, true, ${SUMS} from taken group by shop_id, kind, slot`);
}

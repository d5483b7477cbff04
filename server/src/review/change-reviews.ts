import type { Dismissal } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { holdConversations } from "./hold-conversations.ts";
import { matching } from "./list-reviews.ts";
import { openReviews } from "./open-reviews.ts";

/** In batches, as shoppers' turns wait while the embedded database works on one. */
const BATCH = 500;

export function flagTurn(db: Database, turnId: string, note?: string): Promise<void> {
  return db.transaction(async (tx) => {
    await holdConversations(tx, [turnId]);
    await openReviews(tx, [{ turnId, reasons: ["flagged"] }]);
    await tx.query(sql`
      update reviews
      set state = 'open', closed_by = null, note = coalesce(${note ? storable(note) : null}, note),
        opened_at = case when state = 'open' then opened_at else now() end
      where turn_id = ${turnId}`);
  });
}

/** A reopened turn returns to its place in the queue. A taught one stays taught. */
export async function setReviewState(
  db: Queryable,
  { shop, displayName }: Actor,
  turnId: string,
  state: "open" | "dismissed",
): Promise<void> {
  const changed = await db.query(sql`
    update reviews
    set state = case when state = 'taught' then state else ${state} end,
      closed_by = case
        when state = 'taught' then closed_by
        when ${state} <> 'open' then ${displayName}
      end
    where turn_id = ${turnId} and shop_id = ${shop.id}
    returning true`);
  if (changed.length === 0) {
    throw new Refusal("not_found", "This turn is not in review; flag it first.");
  }
}

/** Returns how many it dismissed. */
export async function dismissAll(
  db: Queryable,
  { shop, displayName }: Actor,
  { through, ...filter }: Dismissal,
): Promise<number> {
  for (let total = 0; ; ) {
    const { length } = await db.query(sql`
      update reviews set state = 'dismissed', closed_by = ${displayName}
      where turn_id = any(array(
        select turn_id from reviews
        where ${matching(shop.id, filter)} and opened_at <= ${new Date(through)}
        limit ${BATCH}
        for update skip locked
      ))
      returning true`);
    total += length;
    if (length < BATCH) return total;
  }
}

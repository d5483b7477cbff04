import type { ReviewItem, ReviewPage, ReviewReason, ReviewView } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { SUMMARY_COLUMNS, SUMMARY_JOINS } from "../step-log/turn-summary.ts";

const EXCERPT_LENGTH = 400;

/** The milliseconds of `opened_at` and the turn's id, of a page's last row. */
export const CURSOR = /^(\d{1,14})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export interface Filter {
  view: ReviewView;
  reason?: ReviewReason;
}

export function matching(shopId: string, { view, reason }: Filter): Sql {
  const hasReason = reason ? sql`and reasons @> array[${reason}]` : sql``;
  return sql`shop_id = ${shopId} and view = ${view} ${hasReason}`;
}

export async function listReviews(
  db: Queryable,
  shopId: string,
  { after = "", limit, ...filter }: Filter & { after?: string; limit: number },
): Promise<ReviewPage> {
  const [, time, lastId] = CURSOR.exec(after) ?? [];
  const rows = await db.query<ReviewItem>(sql`
    select
      ${SUMMARY_COLUMNS}, coalesce(u.queries, '{}') as queries,
      (select kind from conversations where id = t.conversation_id) as kind,
      left(question.text, ${EXCERPT_LENGTH}) as question, left(reply.text, ${EXCERPT_LENGTH}) as reply
    from (
      select turn_id from reviews
      where ${matching(shopId, filter)}
        ${time ? sql`and (opened_at, turn_id) < (${new Date(Number(time))}, ${lastId})` : sql``}
      order by opened_at desc, turn_id desc
      limit ${limit + 1}
    ) page
    join turns t on t.id = page.turn_id ${SUMMARY_JOINS}
    join messages question
      on question.conversation_id = t.conversation_id and question.id = t.message_id
    left join unanswered u on u.turn_id = t.id
    order by r.opened_at desc, t.id desc`);

  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next: last ? `${Date.parse(last.review.openedAt)}_${last.id}` : null,
    counts: await countOpen(db, shopId),
  };
}

function countOpen(db: Queryable, shopId: string): Promise<ReviewPage["counts"]> {
  const count = (view: ReviewView): Sql =>
    sql`(select count(*)::int from reviews where ${matching(shopId, { view })})`;
  return queryOne(db, sql`select ${count("alerts")} as alerts, ${count("queue")} as queue`);
}

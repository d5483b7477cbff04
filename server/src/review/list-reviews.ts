import type { ReviewItem, ReviewPage, ReviewReason, ReviewView } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { cursorOf, type PageQuery, pageOf, placeOf } from "../database/paging.ts";
import { SUMMARY_COLUMNS, SUMMARY_JOINS } from "../step-log/turn-summary.ts";

const EXCERPT_LENGTH = 400;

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
  { after, limit, ...filter }: Filter & PageQuery,
): Promise<ReviewPage> {
  const found = await db.query<ReviewItem & { cursor: string }>(sql`
    select
      ${SUMMARY_COLUMNS}, coalesce(u.queries, '{}') as queries,
      (select kind from conversations where id = t.conversation_id) as kind,
      left(question.text, ${EXCERPT_LENGTH}) as question,
      left(reply.text, ${EXCERPT_LENGTH}) as reply,
      ${cursorOf(sql`r.opened_at`, sql`t.id`)} as cursor
    from (
      select turn_id from reviews
      where ${matching(shopId, filter)}
        ${after ? sql`and (opened_at, turn_id) < ${placeOf(after)}` : sql``}
      order by opened_at desc, turn_id desc
      limit ${limit + 1}
    ) page
    join turns t on t.id = page.turn_id ${SUMMARY_JOINS}
    join messages question
      on question.conversation_id = t.conversation_id and question.id = t.message_id
    left join unanswered u on u.turn_id = t.id
    order by r.opened_at desc, t.id desc`);

  const listed = found.map(({ cursor, ...row }) => ({ cursor, row }));
  const { rows, next } = pageOf(listed, limit);
  return { items: rows, next, counts: await countOpen(db, shopId) };
}

function countOpen(db: Queryable, shopId: string): Promise<ReviewPage["counts"]> {
  const count = (view: ReviewView): Sql =>
    sql`(select count(*)::int from reviews where ${matching(shopId, { view })})`;
  return queryOne(db, sql`select ${count("alerts")} as alerts, ${count("queue")} as queue`);
}

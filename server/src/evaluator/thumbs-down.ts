import { type Queryable, sql } from "../database/database.ts";
import { openReviews } from "../review/open-reviews.ts";

/** The reply goes to review and to the judge, once. Both stand if the rating is withdrawn. */
export async function noteThumbsDown(
  tx: Queryable,
  { conversationId, questionId }: { conversationId: string; questionId: string },
  hasJudge: boolean,
): Promise<void> {
  const [turn] = await tx.query<{ id: string }>(sql`
    select t.id
    from turns t
    join evaluations e on e.turn_id = t.id
    where t.conversation_id = ${conversationId} and t.message_id = ${questionId}
      and t.status = 'answered'`);
  if (!turn) return;

  if (hasJudge) {
    await tx.query(sql`
      insert into judgements as old (turn_id, is_thumbs_down) values (${turn.id}, true)
      on conflict (turn_id) do update set
        is_thumbs_down = true, status = 'pending',
        -- An instance may be judging it at this moment.
        due_at = case when old.status = 'pending' then old.due_at else now() end
      where not old.is_thumbs_down and old.status <> 'scored'`);
  }
  await openReviews(tx, [{ turnId: turn.id, reasons: ["thumbs_down"] }]);
}

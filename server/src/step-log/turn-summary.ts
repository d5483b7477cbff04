import type { TurnSummary } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";

/** What `SUMMARY_COLUMNS` needs beside `turns t`. */
export const SUMMARY_JOINS = sql`
  left join messages reply
    on reply.conversation_id = t.conversation_id and reply.reply_to = t.message_id
    and t.status = 'answered'
  left join evaluations e on e.turn_id = t.id
  left join judgements j on j.turn_id = t.id
  left join reviews r on r.turn_id = t.id`;

export const SUMMARY_COLUMNS = sql`
  t.id, t.conversation_id as "conversationId", t.message_id as "messageId", reply.id as "replyId",
  t.status, t.error_code as "errorCode", t.guide_version as "guideVersion", reply.rating,
  ${isoTime(sql`t.started_at`)} as "startedAt",
  round(extract(epoch from t.ended_at - t.started_at) * 1000)::float8 as milliseconds,
  case when e.turn_id is not null then json_build_object(
    'status', case when e.due_at is null then 'checked' else 'pending' end,
    'score', case when json_array_length(e.failures) > 0 then 0 else j.score end,
    'failures', e.failures,
    'judgement', case when j.turn_id is not null then
      json_build_object('status', j.status, 'score', j.score, 'reason', j.reason)
    end
  ) end as evaluation,
  case when r.turn_id is not null then json_build_object(
    'state', r.state, 'isAlert', r.is_alert, 'reasons', r.reasons, 'note', r.note,
    'openedAt', ${isoTime(sql`r.opened_at`)}, 'closedBy', r.closed_by
  ) end as review`;

export const NO_SUCH_TURN = new Refusal("not_found", "There is no such turn.");

export function listTurns(
  db: Queryable,
  shopId: string,
  conversationId: string,
): Promise<TurnSummary[]> {
  return db.query(sql`
    select ${SUMMARY_COLUMNS} from turns t ${SUMMARY_JOINS}
    where t.conversation_id = ${conversationId} and t.shop_id = ${shopId}
    order by t.started_at`);
}

export async function getTurn(db: Queryable, shopId: string, id: string): Promise<TurnSummary> {
  const [turn] = await db.query<TurnSummary>(sql`
    select ${SUMMARY_COLUMNS} from turns t ${SUMMARY_JOINS}
    where t.id = ${id} and t.shop_id = ${shopId}`);
  if (!turn) throw NO_SUCH_TURN;
  return turn;
}

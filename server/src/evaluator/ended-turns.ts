import type { EndedTurn } from "@askshelf/agent";
import type { EvaluatorSettings } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { type StoredSettings, withDefaults } from "./settings.ts";

export interface StoredTurn extends EndedTurn {
  id: string;
  shopId: string;
  conversationId: string;
  messageId: string;
  visitorId: string;
  /** Not one of the demo's samples. */
  isReal: boolean;
  settings: EvaluatorSettings;
}

export async function readEndedTurns(db: Queryable, ids: string[]): Promise<StoredTurn[]> {
  const rows = await db.query<StoredTurn & { settings: StoredSettings }>(sql`
    select
      t.id, t.shop_id as "shopId", t.conversation_id as "conversationId",
      t.message_id as "messageId", t.error_code as "errorCode", t.steps, t.lookups,
      c.visitor_id as "visitorId", c.kind = 'real' as "isReal", s.evaluator as settings,
      question.text as question,
      array(
        select json_build_object(
          'name', coalesce(e.data ->> 'tool', e.data ->> 'action'), 'ok', e.type = 'action_done'
        )
        from cases
        join case_events e on e.case_id = cases.id
        where cases.conversation_id = c.id and cases.turn_id = t.id
          and e.type in ('action_done', 'action_failed') and e.created_at >= t.started_at
      ) as actions,
      case when reply.id is not null then
        json_build_object('text', reply.text, 'cards', reply.cards)
      end as reply,
      coalesce(reply.stopped, t.error_code = 'turn_stopped', false) as "isStopped"
    from turns t
    join conversations c on c.id = t.conversation_id
    join shops s on s.id = t.shop_id
    join messages question on question.conversation_id = c.id and question.id = t.message_id
    left join messages reply
      on reply.conversation_id = c.id and reply.reply_to = t.message_id and t.status = 'answered'
    where t.id = any(${ids})
    order by t.ended_at`);
  return rows.map((row) => ({ ...row, settings: withDefaults(row.settings) }));
}

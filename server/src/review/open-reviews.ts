import { type ReviewReason, RuleName } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";

export interface Opening {
  turnId: string;
  reasons: ReviewReason[];
}

/** Adds to the reasons of these turns. A new one reopens a dismissed turn, but not a taught one. */
export async function openReviews(tx: Queryable, openings: Opening[]): Promise<void> {
  const given = openings.filter(({ reasons }) => reasons.length > 0);
  if (given.length === 0) return;
  await tx.query(sql`
    insert into reviews as old (turn_id, shop_id, reasons, is_alert, state, closed_by)
    select
      t.id, t.shop_id, given.reasons, given.reasons && ${RuleName.options}::text[],
      case when taught.author is null then 'open' else 'taught' end, taught.author
    from json_to_recordset(${JSON.stringify(given)}) as given ("turnId" uuid, reasons text[])
    join turns t on t.id = given."turnId"
    left join lateral (
      select s.author
      from messages reply
      join corrections c on c.conversation_id = reply.conversation_id and c.message_id = reply.id
      join samples s on s.correction_id = c.id
      where reply.conversation_id = t.conversation_id and reply.reply_to = t.message_id
        and t.status = 'answered'
      limit 1
    ) taught on true
    on conflict (turn_id) do update set
      reasons = old.reasons
        || array(select unnest(excluded.reasons) except select unnest(old.reasons)),
      is_alert = old.is_alert or excluded.is_alert,
      state = excluded.state,
      closed_by = excluded.closed_by,
      opened_at = case when old.state = 'dismissed' then now() else old.opened_at end
    where not old.reasons @> excluded.reasons`);
}

import type { Locale } from "@askshelf/protocol";
import { failureNotice } from "../conversations/notices.ts";
import { sql } from "../database/database.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";
import type { Services } from "../services.ts";
import { commitFailure } from "./commit-turn.ts";
import type { TurnRef } from "./turn-rows.ts";

/**
 * Fails the turns that nobody is running, so that their shoppers can retry. A dead process drops
 * its lock at once. A dead machine may not, and then the deadline tells. A living server leaves one
 * of its own behind if its connection breaks while it stores the turn's start or end.
 */
export async function failAbandonedTurns({ db, instance, turns }: Services): Promise<void> {
  const isOverdue = sql`t.deadline_at < now() - interval '10 seconds'`;
  const suspects = await db.query<TurnRef & { locale: Locale; isOverdue: boolean }>(sql`
    select t.id, t.conversation_id as "conversationId", t.message_id as "messageId", c.locale,
      ${isOverdue} as "isOverdue"
    from turns t
    join conversations c on c.id = t.conversation_id
    where t.status = 'running' and (
      ${isOverdue}
      or t.instance <> ${instance.id} and t.instance not in ${LIVING_INSTANCES}
      -- A newer one may be stored and about to run.
      or t.instance = ${instance.id} and t.started_at < now() - interval '2 seconds'
    )`);
  for (const turn of suspects.filter((turn) => turn.isOverdue || !turns.has(turn))) {
    await commitFailure(db, turn, failureNotice("turn_interrupted", turn.locale));
  }
}

import type { Locale } from "@askshelf/protocol";
import { failureNotice } from "../conversations/notices.ts";
import { type Database, sql } from "../database/database.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";
import { commitFailure, type TurnRef } from "./turn-rows.ts";

/**
 * Fails the turns whose server is gone, so that their shoppers can retry. A dead process drops
 * its lock at once. A dead machine may not, and then the deadline tells.
 */
export async function failAbandonedTurns(db: Database, ownInstanceId: number): Promise<void> {
  const abandoned = await db.query<TurnRef & { locale: Locale }>(sql`
    select t.id, t.conversation_id as "conversationId", t.message_id as "messageId", c.locale
    from turns t
    join conversations c on c.id = t.conversation_id
    where t.status = 'running' and (
      t.deadline_at < now() - interval '10 seconds'
      or t.instance <> ${ownInstanceId} and t.instance not in ${LIVING_INSTANCES}
    )`);
  for (const turn of abandoned) {
    await commitFailure(db, turn, failureNotice("turn_interrupted", turn.locale));
  }
}

import { NUDGE } from "../conversations/conversations.ts";
import { type Queryable, sql } from "../database/database.ts";
import { moveFacts } from "../profiles/change-profile.ts";

/** A tab left open on a shared computer is not the next person's conversation. */
const ACTIVE_FOR = "30 minutes";

/**
 * Gives one recent conversation of an anonymous visitor to the person they signed in as.
 * The caller has seen the anonymous token. False if there is no such conversation.
 */
export async function adoptConversation(
  tx: Queryable,
  { conversationId, from, to }: { conversationId: string; from: string; to: string },
): Promise<boolean> {
  const moved = await tx.query(sql`
    update conversations set visitor_id = ${to}
    where id = ${conversationId}
      and visitor_id = ${from}
      and updated_at > now() - ${ACTIVE_FOR}::interval
    returning ${NUDGE}`);
  if (moved.length === 0) return false;
  await moveFacts(tx, conversationId, { from, to });
  return true;
}

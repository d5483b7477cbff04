import { randomUUID } from "node:crypto";
import type { ConversationState, Locale } from "@askshelf/protocol";
import { type Database, sql } from "../database/database.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { getConversation } from "./conversations.ts";
import { addMessage } from "./messages.ts";
import { BACK_TO_AI, NOBODY_CAME, WAITING } from "./notices.ts";

/** Pauses the AI. Asking again while waiting changes nothing. */
export function requestPerson(
  db: Database,
  visitor: Visitor,
  conversationId: string,
): Promise<ConversationState> {
  return db.transaction(async (tx) => {
    const { id, state, locale } = await getConversation(tx, visitor, conversationId, {
      lock: true,
    });
    if (state !== "ai") return state;
    await tx.query(sql`
      update conversations
      set state = 'waiting', waiting_until = now() + interval '3 minutes'
      where id = ${id}`);
    await addMessage(tx, id, { id: randomUUID(), role: "system", text: WAITING[locale] });
    return "waiting";
  });
}

/** The shopper has had enough of waiting. */
export function stopWaiting(
  db: Database,
  visitor: Visitor,
  conversationId: string,
): Promise<ConversationState> {
  return db.transaction(async (tx) => {
    const { id, state, locale } = await getConversation(tx, visitor, conversationId, {
      lock: true,
    });
    if (state !== "waiting") return state;
    await tx.query(
      sql`update conversations set state = 'ai', waiting_until = null where id = ${id}`,
    );
    await addMessage(tx, id, { id: randomUUID(), role: "system", text: BACK_TO_AI[locale] });
    return "ai";
  });
}

export async function endLapsedWaits(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    const lapsed = await tx.query<{ id: string; locale: Locale }>(sql`
      update conversations set state = 'ai', waiting_until = null
      where id in (
        select id from conversations
        where waiting_until < now()
        limit 100
        for no key update skip locked
      )
      returning id, locale`);
    for (const { id, locale } of lapsed) {
      await addMessage(tx, id, { id: randomUUID(), role: "system", text: NOBODY_CAME[locale] });
    }
  });
}

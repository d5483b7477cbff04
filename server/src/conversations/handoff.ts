import { randomUUID } from "node:crypto";
import type { ConversationState } from "@askshelf/protocol";
import { type Database, type Queryable, sql } from "../database/database.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { type ConversationRow, getConversation } from "./conversations.ts";
import { addMessage } from "./messages.ts";
import { BACK_TO_AI, NOBODY_CAME, WAITING } from "./notices.ts";

interface Transition {
  from: ConversationState;
  to: ConversationState;
  /** What the shopper is told. */
  notice: typeof WAITING;
}

export const ASK_FOR_PERSON: Transition = { from: "ai", to: "waiting", notice: WAITING };
export const STOP_WAITING: Transition = { from: "waiting", to: "ai", notice: BACK_TO_AI };
const TIME_OUT: Transition = { from: "waiting", to: "ai", notice: NOBODY_CAME };

/** From any other state it changes nothing, so pressing twice is harmless. */
export function changeState(
  db: Database,
  visitor: Visitor,
  id: string,
  transition: Transition,
): Promise<ConversationState> {
  return db.transaction(async (tx) => {
    const conversation = await getConversation(tx, visitor, id, { lock: true });
    if (conversation.state !== transition.from) return conversation.state;
    await apply(tx, conversation, transition);
    return transition.to;
  });
}

export async function endLapsedWaits(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    const lapsed = await tx.query<Pick<ConversationRow, "id" | "locale">>(sql`
      select id, locale from conversations
      where waiting_until < now()
      limit 100
      for no key update skip locked`);
    for (const conversation of lapsed) await apply(tx, conversation, TIME_OUT);
  });
}

async function apply(
  tx: Queryable,
  { id, locale }: Pick<ConversationRow, "id" | "locale">,
  { to, notice }: Transition,
): Promise<void> {
  await tx.query(sql`
    update conversations
    set state = ${to},
      waiting_until = case when ${to} = 'waiting' then now() + interval '3 minutes' end
    where id = ${id}`);
  await addMessage(tx, id, { id: randomUUID(), role: "system", text: notice[locale] });
}

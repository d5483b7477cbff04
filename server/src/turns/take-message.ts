import type { NewMessage } from "@askshelf/protocol";
import { tooBusy } from "../capacity/capacity.ts";
import { requireConversationId } from "../conversations/conversations.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { acceptMessage } from "./accept-message.ts";
import type { Acceptance, Sender } from "./acceptance.ts";
import { answerMessage } from "./answer-message.ts";

/** Stores a shopper's message and starts its turn, or refuses it if there is no room for that. */
export async function takeMessage(
  services: Services,
  sender: Sender,
  message: NewMessage,
): Promise<Acceptance> {
  const { capacity, db, turns } = services;
  const { visitor, address, conversationId } = sender;
  requireConversationId(conversationId);
  const freeSeat = capacity.take(visitor.shop.id);
  if (!freeSeat && (await needsTurn(db, sender, message))) throw tooBusy();

  const acceptance = await acceptMessage(services, sender, message).catch((error) => {
    freeSeat?.();
    throw error;
  });
  const { begun, message: stored } = acceptance;
  if (begun) {
    const question = { ...begun, visitor, address, text: stored.text, page: message.page };
    turns.run(begun.turn, (emit) => answerMessage(services, question, emit).finally(freeSeat));
  } else freeSeat?.();
  return acceptance;
}

/** A message to a person needs none, and nor does one whose turn is only being followed again. */
async function needsTurn(
  db: Queryable,
  { visitor, conversationId }: Sender,
  { id, rejoin }: NewMessage,
): Promise<boolean> {
  const rows = await db.query(sql`
    select from conversations c
    left join messages known on known.conversation_id = c.id and known.id = ${id}
    where c.id = ${conversationId} and c.visitor_id = ${visitor.id} and c.state = 'ai'
      and (known.id is null or known.status = 'failed' and ${!rejoin})`);
  return rows.length > 0;
}

import type { Locale, NewMessage } from "@askshelf/protocol";
import { type MessageRow, toMessage } from "../conversations/message-row.ts";
import { messageInsertion, nextEvent } from "../conversations/messages.ts";
import { sql } from "../database/database.ts";
import { isTelling } from "../profiles/unread.ts";
import type { Services } from "../services.ts";
import { type Acceptance, limitsOf, localeAfter, type Sender } from "./acceptance.ts";
import { newTurn, turnInsertion } from "./turn-rows.ts";

/**
 * The common case, in one round trip: a new message for the AI, within the limits, in a
 * conversation where nothing else is going on. Otherwise it stores nothing and gives nothing.
 */
export async function acceptQuestion(
  services: Services,
  sender: Sender,
  { id, text, page }: NewMessage,
): Promise<Acceptance | undefined> {
  const { db, limiter } = services;
  const { visitor } = sender;
  const turn = newTurn(services, visitor.shop, {
    conversationId: sender.conversationId,
    messageId: id,
  });
  const { conversationId } = turn;
  const isFree = sql`exists (select from free)`;
  const advance = nextEvent(conversationId, {
    addedBy: "shopper",
    locale: localeAfter(text, page),
    onlyIf: sql`${isFree} and not exists (select from counted where "isOver")`,
  });
  const [row] = await db.query<MessageRow & { locale: Locale }>(sql`
    with free as (
      select from conversations c
      where id = ${conversationId} and visitor_id = ${visitor.id} and state = 'ai'
        and not exists (select from messages where conversation_id = c.id and id = ${id})
        and not exists (select from turns where conversation_id = c.id and status = 'running')
        and ${limiter.hasRoom(limitsOf(sender))}
        -- The locked row is the newest, and subqueries see the statement's start.
        -- So these differ if a message or a turn was added that the lines above missed.
        and last_event = (select last_event from conversations where id = ${conversationId})
      for no key update skip locked
    ),
    counted as (${limiter.counting(limitsOf(sender), isFree)}),
    ${advance},
    begun as (${turnInsertion(turn, sql`exists (select from next)`)}),
    unread as (
      insert into unread_messages (conversation_id, message_id)
      select ${conversationId}, ${id} from next where ${isTelling(text)}
    ),
    added as (
      ${messageInsertion(conversationId, { id, role: "shopper", text, page, status: "answering" })}
    )
    select added.*, next.locale from added, next`);
  if (!row) return undefined;
  const { locale, ...message } = row;
  return { conversationId, state: "ai", message: toMessage(message), begun: { turn, locale } };
}

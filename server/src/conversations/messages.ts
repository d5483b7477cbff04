import type { ErrorDetail, Message, Page, Rating } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { NUDGE } from "./conversations.ts";
import { COLUMNS, type MessageRow, toMessage } from "./message-row.ts";
import { messageTerms } from "./message-terms.ts";

export type MessageDraft = Pick<Message, "id" | "role" | "text"> &
  Partial<Omit<Message, "position" | "createdAt" | "error" | "rating">> & { page?: Page };

export interface MessageChange {
  event: number;
  message: Message;
}

interface Advance {
  addedBy?: Message["role"];
  count?: number;
  /** The added message is an emergency notice, which flags the conversation for staff. */
  emergency?: boolean;
  locale?: Sql;
  onlyIf?: Sql;
}

/** A `with` query that takes the conversation's next event numbers, and nudges its watchers. */
export function nextEvent(
  conversationId: string,
  { addedBy, count = 1, emergency = false, locale = sql`locale`, onlyIf = sql`true` }: Advance = {},
): Sql {
  // Staff who write before the shopper has done so open the first turn.
  const opensTurn = sql`${addedBy === "shopper"} or ${addedBy === "staff"} and last_turn = 0`;
  return sql`
    next as (
      update conversations
      set last_event = last_event + ${count}, last_turn = last_turn + (${opensTurn})::int,
        emergency = emergency or ${emergency}, locale = ${locale}, updated_at = now()
      where id = ${conversationId} and ${onlyIf}
      returning shop_id, locale, last_event, last_turn, ${NUDGE}
    )`;
}

export async function addMessage(
  tx: Queryable,
  conversationId: string,
  draft: MessageDraft,
): Promise<Message> {
  const statement = sql`
    with ${nextEvent(conversationId, { addedBy: draft.role, emergency: draft.emergency })}
    ${messageInsertion(conversationId, draft)}`;
  return toMessage(await queryOne<MessageRow>(tx, statement));
}

/** It follows `nextEvent`, and returns a `MessageRow`. */
export function messageInsertion(conversationId: string, draft: MessageDraft): Sql {
  const json = (value: unknown[] = []): string => JSON.stringify(value);
  const terms = ["shopper", "staff"].includes(draft.role) ? messageTerms(draft.text) : null;
  const turnAnswered = sql`
    select turn from messages where conversation_id = ${conversationId} and id = ${draft.replyTo}`;
  return sql`
    insert into messages (
      conversation_id, shop_id, position, event, turn,
      id, role, text, status, page,
      reply_to, channel, author, asks, terms,
      cards, sources, suggestions,
      comparison, offers_person, stopped, emergency, case_id, proposal_id
    )
    select
      ${conversationId}, shop_id, last_event, last_event, coalesce((${turnAnswered}), last_turn),
      ${draft.id}, ${draft.role}, ${draft.text}, ${draft.status}, ${JSON.stringify(draft.page)},
      ${draft.replyTo}, ${draft.channel}, ${draft.author}, ${draft.asks}, array_to_tsvector(${terms}),
      ${json(draft.cards)}, ${json(draft.sources)}, ${json(draft.suggestions)},
      ${!!draft.comparison}, ${!!draft.offersPerson}, ${!!draft.stopped}, ${!!draft.emergency},
      ${draft.caseId}, ${draft.proposalId}
    from next
    returning ${COLUMNS}`;
}

export async function setMessageStatus(
  tx: Queryable,
  conversationId: string,
  id: string,
  status: Message["status"],
  error?: ErrorDetail,
): Promise<Message> {
  const statement = sql`
    with ${nextEvent(conversationId)}
    update messages
    set status = ${status}, error = ${JSON.stringify(error)}, event = next.last_event
    from next
    where conversation_id = ${conversationId} and id = ${id}
    returning ${COLUMNS}`;
  return toMessage(await queryOne<MessageRow>(tx, statement));
}

export async function rateMessage(
  tx: Queryable,
  conversationId: string,
  id: string,
  rating: Rating | null,
): Promise<Message> {
  const [row] = await tx.query<MessageRow>(sql`
    with ${nextEvent(conversationId)}
    update messages set rating = ${rating}, event = next.last_event
    from next
    where conversation_id = ${conversationId} and id = ${id} and role in ('assistant', 'staff')
    returning ${COLUMNS}`);
  if (!row) throw new Refusal("not_found", "There is no such reply.");
  return toMessage(row);
}

/** Takes the form from the one notice that may still have one. */
export async function withdrawForms(tx: Queryable, conversationId: string): Promise<void> {
  const asking = sql`conversation_id = ${conversationId} and asks is not null`;
  if ((await tx.query(sql`select from messages where ${asking}`)).length === 0) return;
  await tx.query(sql`
    with ${nextEvent(conversationId)}
    update messages set asks = null, event = next.last_event from next where ${asking}`);
}

export async function listMessages(db: Queryable, conversationId: string): Promise<Message[]> {
  const rows = await db.query<MessageRow>(sql`
    select ${COLUMNS} from messages where conversation_id = ${conversationId} order by position`);
  return rows.map(toMessage);
}

export async function findWithReply(
  db: Queryable,
  conversationId: string,
  id: string,
): Promise<{ message?: Message; reply?: Message }> {
  const rows = await db.query<MessageRow>(sql`
    select ${COLUMNS}
    from messages
    where conversation_id = ${conversationId} and (id = ${id} or reply_to = ${id})
    order by position`);
  const [message, reply] = rows.map(toMessage);
  return { message, reply };
}

export async function changesAfter(
  db: Queryable,
  conversationId: string,
  event: number,
  limit: number,
): Promise<MessageChange[]> {
  const rows = await db.query<MessageRow>(sql`
    select ${COLUMNS}
    from messages
    where conversation_id = ${conversationId} and event > ${event}
    order by event
    limit ${limit}`);
  return rows.map((row) => ({ event: row.event, message: toMessage(row) }));
}

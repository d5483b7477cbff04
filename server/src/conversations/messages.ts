import type { ErrorDetail, Message, Page } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { CHANGES_CHANNEL } from "../instance/instance.ts";

type Optional = "comparison" | "offersPerson" | "status" | "error" | "replyTo" | "channel";

type MessageRow = Omit<Message, Optional | "createdAt"> & {
  [Key in Optional]: NonNullable<Message[Key]> | null;
} & { createdAt: Date; event: number };

export type MessageDraft = Pick<
  Message,
  "id" | "role" | "text" | "status" | "replyTo" | "channel"
> &
  Partial<Pick<Message, "cards" | "sources" | "comparison" | "offersPerson">> & { page?: Page };

export interface MessageChange {
  event: number;
  message: Message;
}

const COLUMNS = sql`
  id, position, event, role, text, cards, sources, status, error,
  comparison, offers_person as "offersPerson", reply_to as "replyTo", channel,
  created_at as "createdAt"`;

/** Takes the conversation's next event number, and nudges its watchers on commit. */
function nextEvent(conversationId: string): Sql {
  return sql`
    next as (
      update conversations set last_event = last_event + 1, updated_at = now()
      where id = ${conversationId}
      returning shop_id, last_event, pg_notify(${CHANGES_CHANNEL}, id::text)
    )`;
}

export async function addMessage(
  tx: Queryable,
  conversationId: string,
  draft: MessageDraft,
): Promise<Message> {
  const {
    id,
    role,
    text,
    cards = [],
    sources = [],
    comparison = false,
    offersPerson = false,
  } = draft;
  const { page, status, replyTo, channel } = draft;
  const statement = sql`
    with ${nextEvent(conversationId)}
    insert into messages (
      conversation_id, id, shop_id, position, event, role, text,
      cards, sources, page, status, reply_to, channel, comparison, offers_person
    )
    select
      ${conversationId}, ${id}, shop_id, last_event, last_event, ${role}, ${text},
      ${JSON.stringify(cards)}, ${JSON.stringify(sources)}, ${JSON.stringify(page)},
      ${status}, ${replyTo}, ${channel}, ${comparison}, ${offersPerson}
    from next
    returning ${COLUMNS}`;
  return toMessage(await queryOne<MessageRow>(tx, statement));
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

function toMessage({ event: _, ...row }: MessageRow): Message {
  return {
    ...row,
    comparison: row.comparison || undefined,
    offersPerson: row.offersPerson || undefined,
    status: row.status ?? undefined,
    error: row.error ?? undefined,
    replyTo: row.replyTo ?? undefined,
    channel: row.channel ?? undefined,
    createdAt: row.createdAt.toISOString(),
  };
}

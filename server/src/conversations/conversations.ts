import type { ConversationState, ConversationSummary, Locale, Message } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { z } from "zod";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { CHANGES_CHANNEL, shopKey } from "../instance/instance.ts";
import type { Visitor } from "../visitors/visitors.ts";

export interface ConversationRow {
  id: string;
  state: ConversationState;
  locale: Locale;
  lastEvent: number;
  shopId: string;
  visitorId: string;
  assigneeId: string | null;
  missed: boolean;
}

export const NO_CONVERSATION = new Refusal("not_found", "There is no such conversation.");

/** For `returning` or `select` on `conversations`: tells every instance to look again, on commit. */
export const NUDGE = sql`pg_notify(${CHANGES_CHANNEL}, id || ' ' || ${shopKey("")} || shop_id)`;

export async function addConversation(db: Queryable, { id, shop }: Visitor): Promise<string> {
  const row = await queryOne<{ id: string }>(
    db,
    sql`
      insert into conversations (shop_id, visitor_id, locale, kind)
      select shop_id, id, ${shop.locale}, kind from visitors where id = ${id}
      returning id`,
  );
  return row.id;
}

const Id = z.guid();

/** PostgreSQL would refuse the whole statement over a malformed one. */
export function requireConversationId(id: string): void {
  if (!Id.safeParse(id).success) throw NO_CONVERSATION;
}

/**
 * The visitor's own conversation. Anyone else's gets the same answer as one that does not exist.
 * Every change to a conversation's messages, turns or state first takes its lock.
 */
export async function getConversation(
  db: Queryable,
  visitor: Visitor,
  id: string,
  { lock = false } = {},
): Promise<ConversationRow> {
  requireConversationId(id);
  const which = sql`id = ${id} and visitor_id = ${visitor.id}`;
  const conversation = await selectConversation(db, which, lock);
  if (!conversation) throw NO_CONVERSATION;
  return conversation;
}

/** Anyone's, so only for a caller whose right to it has been checked. */
export function findConversation(db: Queryable, id: string): Promise<ConversationRow | undefined> {
  return selectConversation(db, sql`id = ${id}`, false);
}

export async function requireConversation(
  db: Queryable,
  id: string,
  { lock = false } = {},
): Promise<ConversationRow> {
  const conversation = await selectConversation(db, sql`id = ${id}`, lock);
  if (!conversation) throw NO_CONVERSATION;
  return conversation;
}

export function lockConversation(tx: Queryable, id: string): Promise<ConversationRow> {
  return requireConversation(tx, id, { lock: true });
}

async function selectConversation(
  db: Queryable,
  which: Sql,
  lock: boolean,
): Promise<ConversationRow | undefined> {
  const [conversation] = await db.query<ConversationRow>(sql`
    select
      id, state, locale, missed, last_event as "lastEvent",
      shop_id as "shopId", visitor_id as "visitorId", assignee_id as "assigneeId"
    from conversations
    where ${which}
    ${lock ? sql`for no key update` : sql``}`);
  return conversation;
}

/** For a change that adds no message. */
export async function nudgeWatchers(db: Queryable, id: string): Promise<void> {
  await db.query(sql`select ${NUDGE} from conversations where id = ${id}`);
}

/** These have reached the shopper's page, so no email need tell of them. */
export async function markDelivered(db: Queryable, id: string, messages: Message[]): Promise<void> {
  const position = messages.findLast(({ role }) => role === "staff")?.position;
  if (!position) return;
  await db.query(sql`
    update conversations set delivered_position = ${position}
    where id = ${id} and delivered_position < ${position}`);
}

/** The newest 50 in which the visitor has written. */
export async function listConversations(
  db: Queryable,
  visitor: Visitor,
): Promise<ConversationSummary[]> {
  const rows = await db.query<Omit<ConversationSummary, "updatedAt"> & { updatedAt: Date }>(sql`
    select c.id, left(first.text, 80) as title, c.state, c.updated_at as "updatedAt"
    from conversations c
    cross join lateral (
      select text from messages
      where conversation_id = c.id and role = 'shopper'
      order by position
      limit 1
    ) first
    where c.visitor_id = ${visitor.id}
    order by c.updated_at desc
    limit 50`);
  return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
}

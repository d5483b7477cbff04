import type { ConversationState, ConversationSummary, Locale } from "@askshelf/protocol";
import { z } from "zod";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Visitor } from "../visitors/visitors.ts";

export interface ConversationRow {
  id: string;
  state: ConversationState;
  locale: Locale;
  lastEvent: number;
}

export async function addConversation(db: Queryable, { id, shop }: Visitor): Promise<string> {
  const row = await queryOne<{ id: string }>(
    db,
    sql`
      insert into conversations (shop_id, visitor_id, locale)
      values (${shop.id}, ${id}, ${shop.locale})
      returning id`,
  );
  return row.id;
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
  const [conversation] = z.guid().safeParse(id).success
    ? await db.query<ConversationRow>(sql`
        select id, state, locale, last_event as "lastEvent"
        from conversations
        where id = ${id} and visitor_id = ${visitor.id}
        ${lock ? sql`for no key update` : sql``}`)
    : [];
  if (!conversation) throw new Refusal("not_found", "There is no such conversation.");
  return conversation;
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

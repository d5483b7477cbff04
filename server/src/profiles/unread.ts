import { maySayAFact, readStatements } from "@askshelf/agent";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import type { Said } from "./profile-rows.ts";

/** A message that a service always refuses must not cost a call at every turn. */
const MOST_MODEL_TRIES = 3;

type Place = Pick<Said, "conversationId" | "messageId">;

export function isTelling(text: string): boolean {
  return maySayAFact(text) || readStatements(text).length > 0;
}

/** Queues those of the shopper's messages that may state a fact. */
export async function markUnread(
  tx: Queryable,
  messages: (Place & { text: string })[],
): Promise<void> {
  const telling = messages.filter(({ text }) => isTelling(text));
  if (telling.length === 0) return;
  await tx.query(sql`
    insert into unread_messages (conversation_id, message_id) ${rowsOf(telling)}
    on conflict (conversation_id, message_id) do update
    set read_by_rules = false, model_tries = 0`);
}

export async function markReadByRules(tx: Queryable, messages: Place[]): Promise<void> {
  if (messages.length === 0) return;
  await tx.query(sql`update unread_messages set read_by_rules = true where ${isAmong(messages)}`);
}

export async function markRead(tx: Queryable, messages: Place[]): Promise<void> {
  if (messages.length === 0) return;
  await tx.query(sql`delete from unread_messages where ${isAmong(messages)}`);
}

export async function countFailedTry(db: Queryable, messages: Place[]): Promise<void> {
  const among = isAmong(messages);
  await db.query(sql`update unread_messages set model_tries = model_tries + 1 where ${among}`);
  await db.query(
    sql`delete from unread_messages where ${among} and model_tries >= ${MOST_MODEL_TRIES}`,
  );
}

function isAmong(messages: Place[]): Sql {
  return sql`(conversation_id, message_id) in (${rowsOf(messages)})`;
}

function rowsOf(messages: Place[]): Sql {
  const conversationIds = messages.map(({ conversationId }) => conversationId);
  const messageIds = messages.map(({ messageId }) => messageId);
  return sql`select * from unnest(${conversationIds}::uuid[], ${messageIds}::uuid[])`;
}

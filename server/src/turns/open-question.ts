import { MAX_MESSAGE_LENGTH, type Page } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";

const MOST_MESSAGES = 10;

/** The shopper's last messages, read as one. */
export interface OpenQuestion {
  /** Of the last of them. */
  messageId: string;
  text: string;
  page?: Page;
  /** The ids of the messages before it that `text` holds. */
  includes: string[];
}

/** What the shopper has written since anyone last answered, if anything. */
export async function readOpenQuestion(
  db: Queryable,
  conversationId: string,
): Promise<OpenQuestion | undefined> {
  const newest = await db.query<{ id: string; role: string; text: string; page: Page | null }>(sql`
    select id, role, text, page
    from messages
    where conversation_id = ${conversationId} and role <> 'system' and status is distinct from 'failed'
    order by turn desc, position desc
    limit ${MOST_MESSAGES}`);

  const open: typeof newest = [];
  let length = 0;
  for (const message of newest) {
    length += message.text.length;
    if (message.role !== "shopper" || (open.length > 0 && length > MAX_MESSAGE_LENGTH)) break;
    open.unshift(message);
  }
  const last = open.at(-1);
  return (
    last && {
      messageId: last.id,
      text: open.map(({ text }) => text).join("\n"),
      page: last.page ?? undefined,
      includes: open.slice(0, -1).map(({ id }) => id),
    }
  );
}

export async function readLastQuestion(
  db: Queryable,
  conversationId: string,
): Promise<OpenQuestion | undefined> {
  const [last] = await db.query<{ messageId: string; text: string; page: Page | null }>(sql`
    select id as "messageId", text, page
    from messages
    where conversation_id = ${conversationId} and role = 'shopper'
    order by turn desc
    limit 1`);
  return last && { ...last, page: last.page ?? undefined, includes: [] };
}

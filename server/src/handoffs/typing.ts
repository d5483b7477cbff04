import { type Queryable, sql } from "../database/database.ts";
import { CHANGES_CHANNEL } from "../instance/instance.ts";

type Typist = "shopper" | "staff";

/** The key to watch. Typing is not stored: a lost nudge loses nothing. */
export function typingKey(conversationId: string, typist: Typist): string {
  return `typing:${typist}:${conversationId}`;
}

export async function announceTyping(
  db: Queryable,
  conversationId: string,
  typist: Typist,
): Promise<void> {
  await db.query(sql`select pg_notify(${CHANGES_CHANNEL}, ${typingKey(conversationId, typist)})`);
}

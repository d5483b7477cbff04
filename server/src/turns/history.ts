import type { ChatMessage } from "@askshelf/agent";
import type { Message } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import type { TurnRef } from "./turn-rows.ts";

/** More than any input limit takes, and few enough that a long chat costs no more to load. */
const MOST_EXCHANGES = 100;

interface ExchangeRow {
  question: Message["text"];
  reply: Message["text"] | null;
  transcript: ChatMessage[] | null;
}

/**
 * The earlier exchanges, oldest first. Tool results from another catalog version are left out:
 * their prices may be stale, and their products unpublished since.
 */
export async function loadHistory(
  db: Queryable,
  shop: Shop,
  turn: TurnRef,
): Promise<ChatMessage[][]> {
  const rows = await db.query<ExchangeRow>(sql`
    select question.text as question, reply.text as reply, t.transcript
    from messages question
    left join messages reply
      on reply.conversation_id = question.conversation_id and reply.reply_to = question.id
    left join turns t
      on t.conversation_id = question.conversation_id and t.message_id = question.id
      and t.status = 'answered' and t.catalog_version = ${shop.catalogVersion}
    where question.conversation_id = ${turn.conversationId}
      and question.role = 'shopper' and question.id <> ${turn.messageId}
    order by question.event desc
    limit ${MOST_EXCHANGES}`);

  return rows.reverse().map(({ question, reply, transcript }) => {
    const words: ChatMessage[] = reply
      ? [{ role: "assistant", content: reply, toolCalls: [] }]
      : [];
    return [{ role: "user", content: question }, ...(transcript ?? words)];
  });
}

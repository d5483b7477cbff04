import type { Exchange, Lookup, TurnRecord } from "@askshelf/agent";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { isoTime } from "../iso-time.ts";
import type { Shop } from "../shops/shops.ts";

export interface StoredExchange extends Exchange {
  askedAt: string;
  pageUrl?: string | null;
  /** Null, like the transcript, if the catalog or the documents have changed since. */
  facts: TurnRecord["facts"] | null;
}

/**
 * The turns that `which` picks by `question`, oldest first. Their tool results come only for
 * `shop`'s present versions: older prices may be stale, and their products unpublished since.
 */
export function readExchanges(
  db: Queryable,
  conversationId: string,
  which: Sql,
  shop?: Shop,
): Promise<StoredExchange[]> {
  return db.query<StoredExchange>(sql`
    select
      question.turn, question.id as "messageId",
      case when question.role = 'shopper' then question.text else '' end as question,
      ${isoTime(sql`question.created_at`)} as "askedAt", question.page ->> 'url' as "pageUrl",
      reply.text as reply, reply.offers_person as "offersPerson",
      array(
        select json_build_object('id', card -> 'id', 'title', card -> 'title')
        from json_array_elements(reply.cards) as card
      ) as cards,
      array(
        select text from messages
        where conversation_id = question.conversation_id and turn = question.turn and role = 'staff'
        order by position
      ) as staff,
      t.note, t.transcript, t.facts
    from messages question
    left join messages reply
      on reply.conversation_id = question.conversation_id and reply.reply_to = question.id
    left join turns t
      on t.conversation_id = question.conversation_id and t.message_id = question.id
      and t.status = 'answered'
      and t.catalog_version = ${shop?.catalogVersion}
      and t.documents_version = ${shop?.documentsVersion}
    where question.conversation_id = ${conversationId} and ${which}
      and question.position = (
        select min(position) from messages
        where conversation_id = question.conversation_id and turn = question.turn
          and role <> 'system'
      )
    order by question.turn`);
}

/** What the tools returned for each of these messages, in every attempt to answer it. */
export async function readLookups(
  db: Queryable,
  conversationId: string,
  messageIds: string[],
): Promise<Map<string, Lookup[]>> {
  const rows = await db.query<{ messageId: string; lookups: Lookup[] }>(sql`
    select message_id as "messageId", lookups
    from turns
    where conversation_id = ${conversationId} and message_id = any(${messageIds})
    order by started_at`);
  const byMessage = new Map<string, Lookup[]>();
  for (const { messageId, lookups } of rows) {
    byMessage.set(messageId, [...(byMessage.get(messageId) ?? []), ...lookups]);
  }
  return byMessage;
}

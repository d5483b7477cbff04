import type { ChatMessage, Memory, Shelf, TurnRecord } from "@askshelf/agent";
import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import type { TurnRef } from "./turn-rows.ts";

/** More than any input limit takes, and few enough that a long chat costs no more to load. */
const MOST_EXCHANGES = 100;
const MOST_PRODUCTS = 40;
const MOST_PASSAGES = 12;

export interface Exchange {
  question: string;
  reply: string | null;
  pageUrl?: string | null;
  cardIds: string[];
  /** Null if the catalog or the documents have changed since. */
  transcript: TurnRecord["transcript"] | null;
  facts: TurnRecord["facts"] | null;
}

/**
 * The earlier exchanges, oldest first. Tool results from another version are left out:
 * their prices may be stale, and their products unpublished since.
 */
export async function loadExchanges(db: Queryable, shop: Shop, turn: TurnRef): Promise<Exchange[]> {
  const rows = await db.query<Exchange>(sql`
    select
      question.text as question, reply.text as reply, t.transcript, t.facts,
      question.page ->> 'url' as "pageUrl",
      array(select card ->> 'id' from json_array_elements(reply.cards) as card) as "cardIds"
    from messages question
    left join messages reply
      on reply.conversation_id = question.conversation_id and reply.reply_to = question.id
    left join turns t
      on t.conversation_id = question.conversation_id and t.message_id = question.id
      and t.status = 'answered'
      and t.catalog_version = ${shop.catalogVersion}
      and t.documents_version = ${shop.documentsVersion}
    where question.conversation_id = ${turn.conversationId}
      and question.role = 'shopper' and question.id <> ${turn.messageId}
    order by question.event desc
    limit ${MOST_EXCHANGES}`);
  return rows.reverse();
}

/** Products are read again, so that a reply is checked against today's facts. */
export async function recall(
  exchanges: Exchange[],
  shelf: Shelf,
  page?: { productId: string; url?: string },
): Promise<Memory> {
  const lastShown = exchanges.findLast(({ cardIds }) => cardIds.length > 0);
  // On a product's page "this" is that product, until cards have been shown on that very page.
  const isAboutPage = page && (!lastShown || !page.url || lastShown.pageUrl !== page.url);
  const focusIds = isAboutPage ? [page.productId] : (lastShown?.cardIds ?? []);
  const lookedUp = exchanges
    .toReversed()
    .flatMap(({ cardIds, facts }) => [...cardIds, ...(facts?.productIds ?? [])]);
  const products = await shelf.read(
    [...new Set([...focusIds, ...(page ? [page.productId] : []), ...lookedUp])].slice(
      0,
      MOST_PRODUCTS,
    ),
  );
  return {
    history: exchanges.map(toMessages),
    products,
    passages: exchanges.flatMap(({ facts }) => facts?.passages ?? []).slice(-MOST_PASSAGES),
    focus: products.filter(({ id }) => focusIds.includes(id)),
  };
}

function toMessages({ question, reply, transcript }: Exchange): ChatMessage[] {
  const words: ChatMessage[] = reply ? [{ role: "assistant", content: reply, toolCalls: [] }] : [];
  return [{ role: "user", content: question }, ...(transcript ?? words)];
}

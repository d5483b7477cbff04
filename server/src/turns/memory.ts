import { type Archive, type Mask, type Memory, mapNotes, type Shelf } from "@askshelf/agent";
import { openArchive } from "../archive/archive.ts";
import { archivedThrough, readNotes } from "../archive/notes.ts";
import { readExchanges, type StoredExchange } from "../archive/originals.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { CurrentProfile } from "../profiles/current-profile.ts";
import type { Shop } from "../shops/shops.ts";

const MOST_PRODUCTS = 40;
const MOST_PASSAGES = 12;

/** The message to answer, and any earlier ones that are read as part of it. */
interface Asked {
  conversationId: string;
  messageId: string;
  includes?: string[];
}

interface ProductPage {
  productId: string;
  url?: string;
}

export const NO_ARCHIVE: Archive = { read: async () => undefined, search: async () => [] };

/** What came before a question. */
export interface Past extends Pick<Memory, "notes" | "readTurns" | "facts"> {
  exchanges: StoredExchange[];
  archive: Archive;
}

/** It reads only the turns that are not archived, so a long chat costs no more than a short one. */
export async function loadPast(
  db: Queryable,
  shop: Shop,
  { conversationId, messageId, includes = [] }: Asked,
  profile: CurrentProfile | Promise<CurrentProfile>,
): Promise<Past> {
  const isOther = sql`question.id <> all(${[messageId, ...includes]})`;
  const unarchived = sql`question.turn > ${archivedThrough(conversationId)} and ${isOther}`;
  const [notes, exchanges, { facts, mask, hasRemovals }] = await Promise.all([
    readNotes(db, conversationId),
    readExchanges(db, conversationId, unarchived, shop),
    profile,
  ]);
  return {
    exchanges: hasRemovals ? exchanges.map((exchange) => masked(exchange, mask)) : exchanges,
    notes: hasRemovals ? mapNotes(notes, mask) : notes,
    facts,
    async readTurns(first, last) {
      const range = sql`question.turn between ${first} and ${last} and ${isOther}`;
      const originals = await readExchanges(db, conversationId, range);
      return originals.map((exchange) => masked(exchange, mask));
    },
    archive: openArchive(db, { conversationId, messageId, mask }),
  };
}

function masked(exchange: StoredExchange, mask: Mask): StoredExchange {
  const { askedAt, question, reply, staff, transcript } = exchange;
  // A call's arguments and a model's reasoning may hold the fact too.
  const written = JSON.stringify(transcript?.filter(({ role }) => role === "assistant") ?? "");
  return {
    ...exchange,
    question: mask(question, askedAt),
    reply: reply && mask(reply, askedAt),
    staff: staff?.map((text) => mask(text, askedAt)),
    transcript: mask(written, askedAt) === written ? transcript : null,
  };
}

/** On a product's page "this" is that product, until cards have been shown on that very page. */
export function focusIdsOf(
  lastShown: StoredExchange | undefined,
  page?: ProductPage,
): string[] | undefined {
  const isAboutPage = page && (!lastShown || !page.url || lastShown.pageUrl !== page.url);
  return isAboutPage ? [page.productId] : lastShown?.cards.map(({ id }) => id);
}

/** Products are read again, so that a reply is checked against today's facts. */
export async function recall(past: Past, shelf: Shelf, page?: ProductPage): Promise<Memory> {
  const { exchanges } = past;
  const idsOf = ({ cards }: StoredExchange): string[] => cards.map(({ id }) => id);
  const lastShown = exchanges.findLast(({ cards }) => cards.length > 0);
  const focusIds = focusIdsOf(lastShown, page) ?? past.notes.lastShown;
  const lookedUp = exchanges
    .toReversed()
    .flatMap((exchange) => [...idsOf(exchange), ...(exchange.facts?.productIds ?? [])]);
  const ids = new Set([...focusIds, ...(page ? [page.productId] : []), ...lookedUp]);
  const products = await shelf.read([...ids].slice(0, MOST_PRODUCTS));
  return {
    ...past,
    products,
    passages: exchanges.flatMap(({ facts }) => facts?.passages ?? []).slice(-MOST_PASSAGES),
    focus: products.filter(({ id }) => focusIds.includes(id)),
  };
}

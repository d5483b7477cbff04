import { type Anonymiser, anonymiserFor } from "@askshelf/agent";
import type { Locale, Page } from "@askshelf/protocol";
import { readExchanges, type StoredExchange } from "../archive/originals.ts";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { type CurrentProfile, currentProfile } from "../profiles/current-profile.ts";
import type { Services } from "../services.ts";

const EARLIER_TURNS = 6;
/** Where a shopper's own details are looked for. */
const MOST_MESSAGES = 500;

/** A reply of the adviser, with what led to it. Facts that the shopper removed are blanked. */
export interface CorrectedReply {
  conversationId: string;
  visitorId: string;
  locale: Locale;
  page?: Page;
  exchange: StoredExchange & { reply: string };
  earlier: StoredExchange[];
  profile: CurrentProfile;
  anonymiser: Anonymiser;
}

interface Row {
  conversationId: string;
  visitorId: string;
  locale: Locale;
  turn: number;
  page: Page | null;
  known: (string | null)[];
}

export async function readCorrectedReply(
  services: Services,
  shopId: string,
  messageId: string,
): Promise<CorrectedReply> {
  const { db } = services;
  const [row] = await db.query<Row>(sql`
    select
      c.id as "conversationId", v.id as "visitorId", c.locale, reply.turn, question.page,
      array[
        c.contact, v.subject, v.claims ->> 'name', v.claims ->> 'email', v.claims ->> 'phone'
      ] as known
    from messages reply
    join messages question
      on question.conversation_id = reply.conversation_id and question.id = reply.reply_to
    join conversations c on c.id = reply.conversation_id
    join visitors v on v.id = c.visitor_id
    where reply.id = ${messageId} and reply.shop_id = ${shopId} and reply.role = 'assistant'`);
  if (!row) throw new Refusal("invalid_request", "Only a reply of the adviser can be corrected.");

  const { conversationId, visitorId, locale, turn, page, known } = row;
  const profile = await currentProfile(services, visitorId);
  const stored = await readExchanges(
    db,
    conversationId,
    sql`question.turn between ${turn - EARLIER_TURNS} and ${turn}`,
  );
  const earlier = stored.map((one) => ({
    ...one,
    question: profile.mask(one.question, one.askedAt),
    reply: profile.mask(one.reply ?? "", one.askedAt),
  }));
  const exchange = earlier.pop();
  if (!exchange) throw new Refusal("not_found", "That conversation has been deleted.");

  const said = await readSaid(db, conversationId, turn);
  const anonymiser = anonymiserFor(
    said,
    known.filter((detail) => detail !== null),
  );
  return {
    conversationId,
    visitorId,
    locale,
    page: page ?? undefined,
    exchange,
    earlier,
    profile,
    anonymiser,
  };
}

async function readSaid(
  db: Queryable,
  conversationId: string,
  nearTurn: number,
): Promise<string[]> {
  const rows = await db.query<{ text: string }>(sql`
    select text from messages
    where conversation_id = ${conversationId} and role = 'shopper'
    order by abs(turn - ${nearTurn})
    limit ${MOST_MESSAGES}`);
  return rows.map(({ text }) => text);
}

import type { Correction } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import type { Actor } from "../access/caller.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { readCorrectedReply } from "./corrected-reply.ts";
import { rewriteReply } from "./rewrite-reply.ts";

const MOST_NOTES = 10;
const MOST_UNCONFIRMED = 20;

export type CorrectionRow = Omit<Correction, "cards" | "question"> & { productIds: string[] };

export async function addCorrection(
  services: Services,
  { shop, displayName }: Actor,
  messageId: string,
  note: string,
): Promise<Correction> {
  const corrected = await readCorrectedReply(services, shop.id, messageId);
  const { reply, cards } = corrected.exchange;
  const notes = [storable(note)];
  const original = { text: reply, productIds: cards.map(({ id }) => id), isRewritten: false };
  const { text, productIds, isRewritten } =
    (await rewriteReply(services, shop, corrected, reply, notes)) ?? original;
  const { id } = await queryOne<{ id: string }>(
    services.db,
    sql`
      insert into corrections (
        shop_id, conversation_id, message_id, notes, candidate, product_ids, is_rewritten, author
      )
      values (
        ${shop.id}, ${corrected.conversationId}, ${messageId},
        ${notes}, ${text}, ${productIds}, ${isRewritten}, ${displayName}
      )
      returning id`,
  );
  return present(services, shop, await getCorrection(services.db, id));
}

/** If no model writes a new candidate, the note and the operator's own edit are still kept. */
export async function refineCorrection(
  services: Services,
  shop: Shop,
  id: string,
  given: { note: string; text?: string },
): Promise<Correction> {
  const old = await getCorrection(services.db, id);
  if (old.sampleId) {
    throw new Refusal("invalid_request", "This is confirmed already; edit its sample.");
  }
  if (old.notes.length >= MOST_NOTES) {
    throw new Refusal(
      "too_large",
      `A correction takes ${MOST_NOTES} notes; edit the candidate instead.`,
    );
  }
  const note = storable(given.note);
  const draft = storable(given.text ?? old.candidate);
  const edited = { ...old, text: draft, isRewritten: old.isRewritten || draft !== old.candidate };
  const corrected = await readCorrectedReply(services, shop.id, old.messageId);
  const { text, productIds, isRewritten } =
    (await rewriteReply(services, shop, corrected, draft, [...old.notes, note])) ?? edited;
  await services.db.query(sql`
    update corrections
    set notes = notes || ${note}::text, candidate = ${text}, product_ids = ${productIds},
      is_rewritten = ${isRewritten}
    where id = ${id}`);
  return present(services, shop, await getCorrection(services.db, id));
}

export async function listCorrections(
  services: Services,
  shop: Shop,
  conversationId: string,
): Promise<Correction[]> {
  const rows = await selectCorrections(services.db, sql`c.conversation_id = ${conversationId}`);
  return presentAll(services, shop, rows);
}

/** Newest first. */
export async function listUnconfirmed(services: Services, shop: Shop): Promise<Correction[]> {
  const newest = sql`
    select id from corrections
    where shop_id = ${shop.id}
      and not exists (select from samples where correction_id = corrections.id)
    order by created_at desc
    limit ${MOST_UNCONFIRMED}`;
  const rows = await selectCorrections(services.db, sql`c.id in (${newest})`);
  return presentAll(services, shop, rows.reverse());
}

async function presentAll(
  services: Services,
  shop: Shop,
  rows: CorrectionRow[],
): Promise<Correction[]> {
  const corrections: Correction[] = [];
  for (const row of rows) corrections.push(await present(services, shop, row));
  return corrections;
}

export async function discardCorrection(db: Queryable, id: string): Promise<void> {
  const { sampleId } = await getCorrection(db, id);
  if (sampleId) {
    throw new Refusal("invalid_request", "This is confirmed already; retire its sample.");
  }
  await db.query(sql`delete from corrections where id = ${id}`);
}

export async function getCorrection(db: Queryable, id: string): Promise<CorrectionRow> {
  const [row] = await selectCorrections(db, sql`c.id = ${id}`);
  if (!row) throw new Refusal("not_found", "There is no such correction.");
  return row;
}

function selectCorrections(db: Queryable, which: Sql): Promise<CorrectionRow[]> {
  return db.query(sql`
    select
      c.id, c.conversation_id as "conversationId", c.message_id as "messageId",
      c.notes, c.candidate, c.product_ids as "productIds", c.is_rewritten as "isRewritten",
      c.author, ${isoTime(sql`c.created_at`)} as "createdAt", s.id as "sampleId"
    from corrections c
    left join samples s on s.correction_id = c.id
    where ${which}
    order by c.created_at`);
}

async function present(
  services: Services,
  shop: Shop,
  { productIds, ...row }: CorrectionRow,
): Promise<Correction> {
  const { anonymiser, exchange } = await readCorrectedReply(services, shop.id, row.messageId);
  const cards = await openShelf(services, shop).read(productIds);
  return { ...row, cards, question: anonymiser.question(exchange.question) };
}

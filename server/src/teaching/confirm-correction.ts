import { conditionsOf, type Lesson, needsFocus } from "@askshelf/agent";
import type { Confirmation, Sample } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { queryOne, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { productOfPage } from "../search/page-product.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { focusIdsOf } from "../turns/memory.ts";
import { type CorrectedReply, readCorrectedReply } from "./corrected-reply.ts";
import { getCorrection } from "./corrections.ts";
import { getSample, requireRoomForSample, withProducts } from "./samples.ts";
import { markTeachingChanged } from "./teaching-cache.ts";

/** Makes a sample of a correction, once. */
export async function confirmCorrection(
  services: Services,
  actor: Actor,
  id: string,
  given: Confirmation,
): Promise<Sample> {
  const { db } = services;
  const { shop } = actor;
  const correction = await getCorrection(db, id);
  if (correction.sampleId) return getSample(services, shop, correction.sampleId);
  if (!correction.isRewritten && !given.text && !given.productIds) {
    throw new Refusal(
      "invalid_request",
      "No model wrote a better reply, so send your own as `text`.",
    );
  }

  const corrected = await readCorrectedReply(services, shop.id, correction.messageId);
  const { anonymiser, exchange, profile, conversationId, visitorId } = corrected;
  const question = given.question
    ? anonymiser.text(storable(given.question))
    : anonymiser.question(exchange.question);
  const reply = anonymiser.text(storable(given.text ?? correction.candidate));
  const note = anonymiser.text(correction.notes.join(" "));
  const draft: Lesson = {
    question,
    reply,
    note,
    rejected: anonymiser.text(exchange.reply),
    productIds: given.productIds ?? correction.productIds,
    focusIds: needsFocus(question) ? await focusOf(services, shop, corrected) : [],
    conditions: conditionsOf(profile.facts, `${question}\n${reply}\n${note}`),
    prices: [],
  };
  const lesson = await withProducts(services, shop, draft);

  const sampleId = await db.transaction(async (tx) => {
    await markTeachingChanged(tx, shop.id);
    await requireRoomForSample(tx, shop.id);
    const statement = sql`
      insert into samples (shop_id, correction_id, conversation_id, visitor_id, lesson, author)
      values (
        ${shop.id}, ${id}, ${conversationId}, ${visitorId},
        ${JSON.stringify(lesson)}, ${actor.displayName}
      )
      on conflict (correction_id) do update set correction_id = excluded.correction_id
      returning id`;
    return (await queryOne<{ id: string }>(tx, statement)).id;
  });
  return getSample(services, shop, sampleId);
}

/** The cards shown before the question on the same page, or else the product of its page. */
async function focusOf(
  services: Services,
  shop: Shop,
  { earlier, page }: CorrectedReply,
): Promise<string[]> {
  const shown = earlier.findLast(({ cards }) => cards.length > 0);
  const productId = productOfPage(await services.indexes.products(shop), page);
  return focusIdsOf(shown, productId ? { productId, url: page?.url } : undefined) ?? [];
}

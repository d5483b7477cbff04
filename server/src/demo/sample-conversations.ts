import { randomUUID } from "node:crypto";
import { addConversation } from "../conversations/conversations.ts";
import { rateMessage } from "../conversations/messages.ts";
import { sql } from "../database/database.ts";
import { noteThumbsDown } from "../evaluator/thumbs-down.ts";
import { RateLimiter } from "../limits/rate-limiter.ts";
import type { Services } from "../services.ts";
import { getShop, type Shop } from "../shops/shops.ts";
import { acceptMessage } from "../turns/accept-message.ts";
import { answerMessage } from "../turns/answer-message.ts";
import { SAMPLE_SCRIPTS, type Script } from "./sample-scripts.ts";

/** Has the offline adviser answer the sample shoppers whom these shops have not had yet. */
export async function addSampleConversations(
  services: Services,
  shopIds: string[],
  signal: AbortSignal,
): Promise<void> {
  const unpaid: Services = {
    ...services,
    models: { offline: services.models.offline },
    embedder: undefined,
    rerank: undefined,
    limiter: new RateLimiter(false),
  };
  for (const shopId of shopIds) {
    const shop = await getShop(services.db, shopId);
    for (const [place, script] of SAMPLE_SCRIPTS[shop.locale].entries()) {
      if (signal.aborted) return;
      await playOnce(unpaid, shop, place, script);
    }
  }
}

async function playOnce(
  services: Services,
  shop: Shop,
  place: number,
  script: Script,
): Promise<void> {
  const { db } = services;
  const [added] = await db.query<{ id: string }>(sql`
    with claimed as (
      update shops set samples_made = samples_made + 1
      where id = ${shop.id} and samples_made = ${place}
      returning id
    )
    insert into visitors (shop_id, kind) select id, 'sample' from claimed
    returning id`);
  if (!added) return;

  const visitor = { id: added.id, shop, identity: null };
  const conversationId = await addConversation(db, visitor);
  for (const { say: text, rating } of script) {
    const sender = { visitor, address: "", conversationId };
    const id = randomUUID();
    const { begun } = await acceptMessage(services, sender, { id, text });
    const end = begun && (await answerMessage(services, { ...begun, visitor, text }, () => {}));
    if (!rating || end?.type !== "done") continue;
    await db.transaction(async (tx) => {
      await rateMessage(tx, conversationId, end.message.id, rating);
      if (rating === "down") await noteThumbsDown(tx, { conversationId, questionId: id }, false);
    });
  }
}

import type { Webhook } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";
import { leadsBeyond, PRIVATE_ADDRESS } from "../network/reach.ts";
import { newSigningSecret } from "../network/signed-post.ts";
import type { Services } from "../services.ts";

const MOST_WEBHOOKS = 10;
const MOST_URL_LENGTH = 2_000;

export const NO_WEBHOOK = new Refusal("not_found", "This shop has no webhook with that id.");

export async function addWebhook(
  { db, settings }: Services,
  shopId: string,
  address: string,
): Promise<{ id: string; secret: string }> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > MOST_URL_LENGTH) {
    throw new Refusal(
      "invalid_request",
      "A webhook's URL starts with https:// or http://, " +
        `and has at most ${MOST_URL_LENGTH} characters.`,
    );
  }
  if (await leadsBeyond(settings.allowedPrivateAddresses, url)) {
    throw new Refusal("url_not_allowed", PRIVATE_ADDRESS);
  }

  const secret = newSigningSecret();
  const [added] = await db.query<{ id: string }>(sql`
    insert into webhooks (shop_id, url, secret)
    select ${shopId}, ${url.href}, ${secret}
    where ${MOST_WEBHOOKS} > (select count(*) from webhooks where shop_id = ${shopId})
    returning id`);
  if (added) return { id: added.id, secret };
  throw new Refusal("too_large", `A shop can have ${MOST_WEBHOOKS} webhooks; remove one first.`);
}

export async function listWebhooks(db: Queryable, shopId: string): Promise<Webhook[]> {
  const rows = await db.query<Omit<Webhook, "origin"> & { url: string }>(sql`
    select
      id, url, ${isoTime(sql`created_at`)} as "createdAt", last_delivery as "lastDelivery",
      (select count(*)::int from outbox where webhook_id = w.id) as pending
    from webhooks w
    where shop_id = ${shopId}
    order by created_at`);
  return rows.map(({ url, ...webhook }) => ({ ...webhook, origin: new URL(url).origin }));
}

/** What it had not been sent goes with it. */
export async function removeWebhook(db: Queryable, shopId: string, id: string): Promise<void> {
  const removed = await db.query(
    sql`delete from webhooks where shop_id = ${shopId} and id::text = ${id} returning id`,
  );
  if (removed.length === 0) throw NO_WEBHOOK;
}

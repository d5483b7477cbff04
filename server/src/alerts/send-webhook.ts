import { randomUUID } from "node:crypto";
import type { Alert, Delivery, WebhookPayload } from "@askshelf/protocol";
import { sql } from "../database/database.ts";
import { describeStatus, signedPost } from "../network/signed-post.ts";
import type { Outcome, Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { describeAlert } from "./describe-alert.ts";
import { NO_WEBHOOK } from "./webhooks.ts";

const TIMEOUT_MS = 15_000;
const GONE = 410;

const REMOVED: Outcome = { ok: false, final: true, result: "The webhook was removed." };

export async function sendWebhook(
  services: Services,
  parcel: Omit<Parcel<Alert>, "kind" | "attempts">,
): Promise<Outcome> {
  const { db, settings } = services;
  const { id, shopId, conversationId, webhookId, content, createdAt } = parcel;
  const which = sql`shop_id = ${shopId} and id::text = ${webhookId}`;
  const [webhook] = await db.query<{ url: string; secret: string }>(
    sql`select url, secret from webhooks where ${which}`,
  );
  if (!webhook) return REMOVED;

  const { line, url } = await describeAlert(services, parcel, content);
  const { type, ...details } = content;
  const body = JSON.stringify({
    type,
    timestamp: createdAt.toISOString(),
    text: `${line} ${url}`,
    url,
    data: { shopId, conversationId: conversationId ?? undefined, ...details },
  } satisfies WebhookPayload);
  const post = {
    id,
    body,
    url: new URL(webhook.url),
    secrets: [webhook.secret],
    headers: { "user-agent": "Askshelf webhooks" },
    reach: settings.allowedPrivateAddresses,
    timeoutMs: TIMEOUT_MS,
  };
  const sent = await signedPost(post, (_, status) => outcomeOf(status));
  const outcome = "answer" in sent ? sent.answer : { ok: false, result: sent.reason };

  const delivery = JSON.stringify(deliveryOf(outcome));
  await db.query(sql`update webhooks set last_delivery = ${delivery} where ${which}`);
  return outcome;
}

/** Sent at once, and not retried. */
export async function testWebhook(
  services: Services,
  shopId: string,
  webhookId: string,
): Promise<Delivery> {
  const outcome = await sendWebhook(services, {
    id: randomUUID(),
    shopId,
    webhookId,
    conversationId: null,
    content: { type: "webhook.test" },
    createdAt: new Date(),
  });
  if (outcome === REMOVED) throw NO_WEBHOOK;
  return deliveryOf(outcome);
}

function deliveryOf({ ok, result }: Outcome): Delivery {
  return { at: new Date().toISOString(), ok, result };
}

function outcomeOf(status: number): Outcome {
  return { ok: status < 300, final: status === GONE, result: describeStatus(status) };
}

import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { Alert, Delivery, WebhookPayload } from "@askshelf/protocol";
import { sql } from "../database/database.ts";
import { agentsWithin, type Reach } from "../network/reach.ts";
import type { Outcome, Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { describeAlert } from "./describe-alert.ts";
import { NO_WEBHOOK, PRIVATE_ADDRESS, SECRET_PREFIX } from "./webhooks.ts";

const TIMEOUT_SECONDS = 15;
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
  const headers = signedHeaders(webhook.secret, id, body);
  const outcome = await post(new URL(webhook.url), headers, body, settings.allowedPrivateAddresses);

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

/** As https://www.standardwebhooks.com specifies. */
function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return {
    "content-type": "application/json",
    "user-agent": "Askshelf webhooks",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}

/** Only the status is read, and a redirect is not followed. */
async function post(
  url: URL,
  headers: Record<string, string>,
  body: string,
  reach: Reach,
): Promise<Outcome> {
  const { agent, hasRefused } = await agentsWithin(reach);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const options = { method: "POST", headers, signal };
  try {
    const request =
      url.protocol === "https:"
        ? https.request(url, { ...options, agent: agent.https })
        : http.request(url, { ...options, agent: agent.http });
    // `once` stops listening at the response, and an unheard error would end the process.
    const [response] = await once(request.on("error", () => {}).end(body), "response", { signal });
    response.destroy();
    return outcomeOf(response.statusCode);
  } catch (error) {
    if (hasRefused()) return { ok: false, result: PRIVATE_ADDRESS };
    if (signal.aborted) return { ok: false, result: `No answer in ${TIMEOUT_SECONDS} seconds.` };
    const { code = "unknown" } = error as NodeJS.ErrnoException;
    return { ok: false, result: `The connection failed (${code}).` };
  }
}

function outcomeOf(status: number): Outcome {
  const note = status >= 300 && status < 400 ? ", and redirects are not followed" : "";
  return { ok: status < 300, final: status === GONE, result: `It answered ${status}${note}.` };
}

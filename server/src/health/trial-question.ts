import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Conversation, Message, Product } from "@askshelf/protocol";
import { messageOf, SetupError } from "../errors.ts";
import { eraseShopper } from "../privacy/erase-shopper.ts";
import type { Services } from "../services.ts";
import { serverUrl } from "../settings/settings.ts";
import type { Shop } from "../shops/shops.ts";
import { grantToken } from "../visitors/visitor-tokens.ts";
import { addTestVisitor } from "../visitors/visitors.ts";
import { MAINTENANCE_HEADER } from "./maintenance.ts";

const PAGES = ["/widget.js", "/inbox", "/console/"];

/** Waits for the server on this machine, and fetches what browsers load from it. */
export async function checkServing(services: Services, waitSeconds: number): Promise<void> {
  const giveUpAt = Date.now() + waitSeconds * 1000;
  while (true) {
    try {
      await call(services, "/readyz");
      break;
    } catch (error) {
      if (Date.now() >= giveUpAt) throw error;
      await sleep(100);
    }
  }
  for (const page of PAGES) await call(services, page);
}

/** Asks about one of the shop's products as a test shopper, who is then erased. */
export async function askTrialQuestion(services: Services, shop: Shop): Promise<Message> {
  const { documents } = await services.indexes.products(shop);
  const title = documents.find(({ titleLength }) => titleLength > 0)?.title.slice(0, 200);
  if (title) {
    const path = `/v1/shops/${shop.id}/search?${new URLSearchParams({ q: title })}`;
    const { products }: { products: Product[] } = JSON.parse(await call(services, path));
    if (products.length === 0) throw new SetupError(`A search for "${title}" found nothing.`);
  }

  const visitorId = await addTestVisitor(services.db, shop.id);
  try {
    const token = await grantToken(services.db, { visitorId, kind: "anonymous" });
    const { id } = JSON.parse(await call(services, "/v1/conversations", { token, body: {} }));
    const path = `/v1/conversations/${id}`;
    const body = { id: randomUUID(), text: `Tell me about ${title ?? "your products"}` };
    const stream = await call(services, `${path}/messages`, { token, body });

    const { messages }: Conversation = JSON.parse(await call(services, path, { token }));
    const [question, reply] = messages;
    if (reply?.text && /^event: done$/m.test(stream)) return reply;
    throw new SetupError(`The question got no answer (${question?.error?.code ?? "no reply"}).`);
  } finally {
    await eraseShopper(services, visitorId);
  }
}

/** Returns the whole body. It passes the proxy by, which may lead to another server. */
async function call(
  { settings, maintenance }: Services,
  path: string,
  { token, body }: { token?: string; body?: object } = {},
): Promise<string> {
  const url = serverUrl({ ...settings, publicUrl: undefined }) + path;
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        ...(maintenance.key && { [MAINTENANCE_HEADER]: maintenance.key }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(Math.ceil(settings.turnSeconds + 15) * 1000),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${text.slice(0, 200)}`);
    return text;
  } catch (error) {
    throw new SetupError(`${url} failed: ${messageOf((error as Error).cause ?? error)}.`);
  }
}

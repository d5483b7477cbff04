import { Delivery, Webhook } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { testWebhook } from "./send-webhook.ts";
import { addWebhook, listWebhooks, removeWebhook } from "./webhooks.ts";

const config = { access: "owner" } as const;
const params = z.object({ webhookId: z.guid().toLowerCase() });

/** Under `/v1/staff/shops/:shop`. */
export function webhookRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/webhooks",
    {
      config,
      schema: {
        summary: "List the webhooks, each with its last delivery",
        response: { 200: z.object({ webhooks: z.array(Webhook) }) },
      },
    },
    async (request) => ({ webhooks: await listWebhooks(db, shopOf(request).id) }),
  );

  api.post(
    "/webhooks",
    {
      config,
      schema: {
        summary: "Add a webhook, and show its secret this once",
        body: z.object({ url: z.string() }),
        response: { 200: z.object({ id: z.string(), secret: z.string() }) },
      },
    },
    (request) => addWebhook(services, shopOf(request).id, request.body.url),
  );

  api.post(
    "/webhooks/:webhookId/test",
    {
      config,
      schema: { summary: "Send a test alert now", params, response: { 200: Delivery } },
    },
    (request) => testWebhook(services, shopOf(request).id, request.params.webhookId),
  );

  api.delete(
    "/webhooks/:webhookId",
    { config, schema: { summary: "Remove a webhook and its unsent alerts", params } },
    async (request) => {
      await removeWebhook(db, shopOf(request).id, request.params.webhookId);
      return {};
    },
  );
}

import type { FastifyRequest } from "fastify";
import { Refusal } from "../errors.ts";
import { type Api, bearerToken, NEEDS_TOKEN } from "../http/api.ts";
import { requireOrigin } from "../http/origins.ts";
import type { Services } from "../services.ts";
import { ShopParams } from "../shops/require-shop.ts";
import type { Shop } from "../shops/shops.ts";
import { shopOfKey } from "./keys.ts";

/** Adds routes under `/v1/staff/shops/:shop` that need that shop's API key. */
export async function ownerRoutes(
  api: Api,
  { db, settings }: Services,
  addRoutes: (owner: Api) => Promise<void>,
): Promise<void> {
  const plugin = async (owner: Api): Promise<void> => {
    owner.decorateRequest("shop", null);
    // Before the body is read, so that a stranger cannot make the server take in 200 MB.
    owner.addHook("onRequest", async (request, reply) => {
      const shop = await shopOfKey(db, bearerToken(request) ?? "");
      if (!shop || shop.id !== (request.params as { shop: string }).shop) {
        throw new Refusal(
          "unauthorized",
          'Send a key of this shop; make one with "askshelf key add".',
        );
      }
      requireOrigin(settings, shop, request, reply);
      request.setDecorator("shop", shop);
    });
    await addRoutes(owner);
  };
  await api.register(plugin, { prefix: "/v1/staff/shops/:shop" });
}

export function shopOf(request: FastifyRequest): Shop {
  return request.getDecorator<Shop>("shop");
}

/** What the schema of every such route begins with. */
export function ownerRoute(summary: string): {
  summary: string;
  security: typeof NEEDS_TOKEN;
  params: typeof ShopParams;
} {
  return { summary, security: NEEDS_TOKEN, params: ShopParams };
}

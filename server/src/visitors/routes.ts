import { Credentials, Identity, VisitorToken } from "@askshelf/protocol";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import { type Api, bearerToken } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import type { Services } from "../services.ts";
import { requireShop, ShopParams } from "../shops/require-shop.ts";
import { becomePerson } from "./become-person.ts";
import { signInToAccount } from "./shopper-accounts.ts";
import { verifyIdentity } from "./verify-identity.ts";
import { grantToken, revokeToken } from "./visitor-tokens.ts";
import { saveVisitor } from "./visitors.ts";

const keep = z
  .guid()
  .optional()
  .describe("An anonymous conversation to keep; send its visitor's token as the bearer");

export function visitorRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  api.post(
    "/v1/shops/:shop/visitors",
    {
      config: { access: "open" },
      schema: {
        summary: "Start an anonymous visitor, or sign in with a JWT from the shop's backend",
        params: ShopParams,
        body: z.object({ identity: z.string().max(8000).nullish(), keep }).nullish(),
        response: { 200: VisitorToken },
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      await limiter.count(db, { visitorsPerAddress: addressOf(request) });
      const { identity: jwt, keep } = request.body ?? {};
      if (typeof jwt !== "string") {
        const visitorId = await saveVisitor(db, shop.id);
        return { token: await grantToken(db, { visitorId, kind: "anonymous" }) };
      }
      const verified = await verifyIdentity(db, shop.id, jwt);
      const arrival = { shopId: shop.id, token: bearerToken(request), keep };
      return db.transaction((tx) => becomePerson(tx, arrival, verified));
    },
  );

  api.post(
    "/v1/shops/:shop/login",
    {
      config: { access: "open" },
      schema: {
        summary: "Sign in to a shopper account",
        params: ShopParams,
        body: Credentials.extend({ keep }),
        response: { 200: VisitorToken },
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      const { keep, ...credentials } = request.body;
      const arrival = { shopId: shop.id, token: bearerToken(request), keep };
      return signInToAccount(services, arrival, { ...credentials, address: addressOf(request) });
    },
  );

  api.get(
    "/v1/token",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Whose token this is",
        response: { 200: z.object({ identity: Identity.nullable() }) },
      },
    },
    async (request) => ({ identity: visitorOf(request).identity }),
  );

  api.delete(
    "/v1/token",
    { config: { access: "shopper" }, schema: { summary: "End this token, and its streams" } },
    async (request) => {
      await revokeToken(db, bearerToken(request) ?? "");
      return {};
    },
  );
}

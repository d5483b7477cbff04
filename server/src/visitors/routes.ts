import { z } from "zod";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { requireShop, ShopParams } from "../shops/require-shop.ts";
import { grantToken } from "./visitor-tokens.ts";
import { saveVisitor } from "./visitors.ts";

export function visitorRoutes(api: Api, services: Services): void {
  api.post(
    "/v1/shops/:shop/visitors",
    {
      config: { access: "open" },
      schema: {
        summary: "Start an anonymous visitor",
        params: ShopParams,
        body: z.object({ identity: z.string().nullish() }).nullish(),
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      await services.limiter.count(services.db, { visitorsPerAddress: request.ip });
      if (request.body?.identity) {
        throw new Refusal("unauthorized", "This server cannot verify an identity; send none.");
      }
      const visitorId = await saveVisitor(services.db, shop.id);
      return { token: await grantToken(services.db, { visitorId, kind: "anonymous" }) };
    },
  );
}

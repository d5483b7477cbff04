import { localeOfTag } from "@askshelf/agent";
import { ShopInfo } from "@askshelf/protocol";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { noteInstall } from "./installs.ts";
import { requireShop, ShopParams } from "./require-shop.ts";
import { shopInfo } from "./shop-info.ts";

export function shopRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/shops/:shop",
    {
      config: { access: "open" },
      schema: {
        summary: "What a chat shows before the first question",
        params: ShopParams,
        querystring: z.object({ locale: z.string().optional() }),
        response: { 200: ShopInfo },
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      await noteInstall(services.db, shop, request.headers.origin);
      return shopInfo(services, shop, localeOfTag(request.query.locale) ?? shop.locale);
    },
  );
}

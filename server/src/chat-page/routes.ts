import { localeOfTag } from "@askshelf/agent";
import { z } from "zod";
import { type Api, OPEN_AND_UNLISTED } from "../http/api.ts";
import { pageHeaders } from "../http/page-headers.ts";
import { packagePath } from "../paths.ts";
import type { Services } from "../services.ts";
import { ShopParams } from "../shops/require-shop.ts";
import { getShop } from "../shops/shops.ts";
import { chatPage } from "./page.ts";

export function chatPageRoutes(api: Api, { db }: Services): void {
  api.get(
    "/chat/:shop",
    {
      config: { access: "open" },
      schema: {
        hide: true,
        params: ShopParams,
        querystring: z.object({ lang: z.string().optional() }),
      },
    },
    async (request, reply) => {
      const shop = await getShop(db, request.params.shop);
      const wanted = [request.query.lang, request.headers["accept-language"]];
      const locale = wanted.map(localeOfTag).find(Boolean) ?? shop.locale;
      reply.headers(pageHeaders());
      return chatPage(shop, locale);
    },
  );

  for (const file of ["chat.js", "chat.css"]) {
    api.get(`/pages/${file}`, OPEN_AND_UNLISTED, (_, reply) =>
      reply.sendFile(file, packagePath("server/dist/pages"), { maxAge: 0 }),
    );
  }
}

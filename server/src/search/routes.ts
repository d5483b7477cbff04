import { Product } from "@askshelf/protocol";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { requireShop, ShopParams } from "../shops/require-shop.ts";
import { searchProducts } from "./search-products.ts";

export function searchRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/shops/:shop/search",
    {
      config: { access: "open" },
      schema: {
        summary: "Search the shop's published products",
        params: ShopParams,
        querystring: z.object({
          q: z.string().max(500),
          limit: z.coerce.number().int().min(1).max(100).default(10),
        }),
        response: { 200: z.object({ products: z.array(Product) }) },
      },
    },
    async (request, reply) => {
      const shop = await requireShop(services, request, reply);
      await services.limiter.count(services.db, { searchesPerAddress: request.ip });
      const { q, limit } = request.query;
      const found = q.trim()
        ? await searchProducts(services, shop, { query: q, limit }, { passages: false })
        : [];
      return { products: found.map(({ product }) => product) };
    },
  );
}

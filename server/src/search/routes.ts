import { ExplainedSearch, Product } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import type { Services } from "../services.ts";
import { requireShop, ShopParams } from "../shops/require-shop.ts";
import { explainSearch } from "./explain-search.ts";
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
      await services.limiter.count(services.db, { searchesPerAddress: addressOf(request) });
      const { q, limit } = request.query;
      const found = q.trim()
        ? await searchProducts(services, shop, { query: q, limit }, { passages: false })
        : [];
      return { products: found.map(({ product }) => product) };
    },
  );

  api.get(
    "/v1/staff/shops/:shop/search",
    {
      config: { access: "operator" },
      schema: {
        summary: "The same search, with the reasons for each result's place",
        querystring: z.object({
          q: z.string().trim().min(1).max(500),
          limit: z.coerce.number().int().min(1).max(20).default(10),
        }),
        response: { 200: ExplainedSearch },
      },
    },
    (request) => {
      const { q: query, limit } = request.query;
      return explainSearch(services, shopOf(request), { query, limit });
    },
  );
}

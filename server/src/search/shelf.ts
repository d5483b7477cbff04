import type { Shelf } from "@askshelf/agent";
import { presentProduct } from "@askshelf/catalog";
import { publishedRevisionsOf } from "../catalog/entries.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { searchDocuments } from "./search-documents.ts";
import { searchProducts } from "./search-products.ts";

/** The published products of the catalog version in `shop`, at today's prices. */
export function openShelf(services: Services, shop: Shop): Shelf {
  return {
    search: (query) => searchProducts(services, shop, query),
    searchDocuments: (query, limit) => searchDocuments(services, shop, query, limit),
    async read(ids) {
      const revisions = await publishedRevisionsOf(services.db, shop, ids);
      const cached = await services.products.read(shop.id, revisions);
      return cached.map(({ product }) => presentProduct(product, new Date()));
    },
  };
}

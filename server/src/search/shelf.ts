import type { Shelf } from "@askshelf/agent";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { documentsById } from "./documents-by-id.ts";
import type { ProductIndex } from "./product-document.ts";
import { searchDocuments } from "./search-documents.ts";
import { searchProducts } from "./search-products.ts";

/** The published products of the catalog version in `shop`, at today's prices. */
export function openShelf(services: Services, shop: Shop): Shelf {
  // Kept, as the cache holds only the newest version, and an import may end during a turn.
  let index: ProductIndex | undefined;
  return {
    search: (query) => searchProducts(services, shop, query),
    searchDocuments: (query, limit) => searchDocuments(services, shop, query, limit),
    async read(ids) {
      if (ids.length === 0) return [];
      index ??= await services.indexes.products(shop);
      const revisions = documentsById(index, ids).map(({ revision }) => revision);
      const cached = await services.products.read(shop.id, revisions);
      return cached.map((one) => one.presentAt(new Date()));
    },
  };
}

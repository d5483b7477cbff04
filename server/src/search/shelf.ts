import type { Shelf } from "@askshelf/agent";
import { presentProduct } from "@askshelf/catalog";
import type { Product } from "@askshelf/protocol";
import { publishedRevisionsOf } from "../catalog/entries.ts";
import { readRevisions } from "../catalog/revisions.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { filterFor } from "./filters.ts";

/** The published products of the catalog version in `shop`, at today's prices. */
export function openShelf({ db, indexes }: Pick<Services, "db" | "indexes">, shop: Shop): Shelf {
  const now = new Date();
  const present = async (revisions: string[]): Promise<Product[]> =>
    (await readRevisions(db, shop.id, revisions)).map(({ product }) =>
      presentProduct(product, now),
    );

  return {
    async search(query) {
      const index = await indexes.of(shop);
      const hits = index.search(query.query, query.limit, filterFor(query, now));
      return present(hits.map(({ document }) => document.revision));
    },
    read: async (ids) => present(await publishedRevisionsOf(db, shop, ids)),
  };
}

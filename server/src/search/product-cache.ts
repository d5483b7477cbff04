import type { CatalogProduct } from "@askshelf/catalog";
import type { Shard } from "@askshelf/search";
import { LRUCache } from "lru-cache";
import { readRevisions } from "../catalog/revisions.ts";
import type { Queryable } from "../database/database.ts";
import { indexPassages, productPassages, type SearchPassage } from "./passages.ts";

/** A product with its passages, which are worked out when first needed. */
export class CachedProduct {
  private passages?: ReturnType<typeof productPassages>;
  private passageShard?: Shard<{ passage: SearchPassage }>;

  constructor(readonly product: CatalogProduct) {}

  get lead(): SearchPassage {
    this.passages ??= productPassages(this.product);
    return this.passages[0];
  }

  get details(): SearchPassage[] {
    this.passages ??= productPassages(this.product);
    return this.passages.slice(1);
  }

  get shard(): Shard<{ passage: SearchPassage }> {
    this.passageShard ??= indexPassages(this.details);
    return this.passageShard;
  }
}

/** A revision never changes, so nothing here goes stale. */
export class ProductCache {
  private readonly cache = new LRUCache<string, CachedProduct>({
    maxSize: 5_000_000,
    sizeCalculation: ({ product }) => JSON.stringify(product).length,
  });

  constructor(private readonly db: Queryable) {}

  /** In the order asked. */
  async read(shopId: string, revisions: string[]): Promise<CachedProduct[]> {
    const found = new Map(revisions.map((hash) => [hash, this.cache.get(`${shopId} ${hash}`)]));
    const missing = revisions.filter((hash) => !found.get(hash));
    for (const { hash, product } of await readRevisions(this.db, shopId, missing)) {
      const cached = new CachedProduct(product);
      this.cache.set(`${shopId} ${hash}`, cached);
      found.set(hash, cached);
    }
    return revisions.flatMap((hash) => found.get(hash) ?? []);
  }
}

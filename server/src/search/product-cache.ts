import { type CatalogProduct, presentProduct } from "@askshelf/catalog";
import type { Product } from "@askshelf/protocol";
import type { Shard } from "@askshelf/search";
import { LRUCache } from "lru-cache";
import { readRevisions } from "../catalog/revisions.ts";
import type { Queryable } from "../database/database.ts";
import { indexPassages, productPassages, type SearchPassage } from "./passages.ts";

/** A product with its passages, which are worked out when first needed. */
export class CachedProduct {
  private passages?: { lead: SearchPassage; details: SearchPassage[] };
  private presented?: Product;
  private passageShard?: Shard<{ passage: SearchPassage }>;

  constructor(readonly product: CatalogProduct) {}

  /** The same object each time, unless a sale with dates may have changed a price. */
  presentAt(now: Date): Product {
    const { product } = this;
    if (this.presented) return this.presented;
    const presented = presentProduct(product, now);
    if (!product.variants.some(({ sale }) => sale)) this.presented = presented;
    return presented;
  }

  get lead(): SearchPassage {
    return this.allPassages().lead;
  }

  get details(): SearchPassage[] {
    return this.allPassages().details;
  }

  get shard(): Shard<{ passage: SearchPassage }> {
    this.passageShard ??= indexPassages(this.details);
    return this.passageShard;
  }

  private allPassages(): { lead: SearchPassage; details: SearchPassage[] } {
    if (!this.passages) {
      const [lead, ...details] = productPassages(this.product);
      this.passages = { lead, details };
    }
    return this.passages;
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

import { LRUCache } from "lru-cache";

/** One value for each shop, kept while a version in the shop's row stays the same. */
export class ShopCache<Value> {
  private readonly shops: LRUCache<string, { version: number; value: Value }>;

  constructor(mostShops: number) {
    this.shops = new LRUCache({ max: mostShops });
  }

  async get(shopId: string, version: number, load: () => Promise<Value>): Promise<Value> {
    const known = this.shops.get(shopId);
    if (known?.version === version) return known.value;
    const value = await load();
    this.shops.set(shopId, { version, value });
    return value;
  }
}

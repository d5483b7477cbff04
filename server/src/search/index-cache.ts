import { LRUCache } from "lru-cache";
import { entriesAt } from "../catalog/entries.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { KeywordIndex } from "./keyword-index.ts";
import { Shard } from "./shard.ts";
import { buildShard, loadShard, planShards, type ShardPlan } from "./shard-store.ts";

const MAX_BYTES = 400 * 1024 * 1024;

interface Loaded {
  version: number;
  shards: Map<string, Shard>;
  index: KeywordIndex;
}

/** Keeps the newest index of the shops in use in memory. The database holds the truth. */
export class IndexCache {
  private readonly loading = new Map<string, Promise<Loaded>>();
  private readonly loaded = new LRUCache<string, Loaded>({
    maxSize: MAX_BYTES,
    // An index above the bound still has to stay, or every search would load it again.
    sizeCalculation: ({ shards }) =>
      Math.min(
        MAX_BYTES,
        [...shards.values()].reduce((sum, shard) => sum + shard.bytes, 1000),
      ),
  });

  constructor(private readonly db: Queryable) {}

  /** The index of the version in `shop`. */
  async of({ id, catalogVersion }: Shop): Promise<KeywordIndex> {
    const cached = this.loaded.get(id);
    if (cached?.version === catalogVersion) return cached.index;

    const name = `${id} ${catalogVersion}`;
    const loading =
      this.loading.get(name) ??
      this.load(id, catalogVersion, cached).finally(() => this.loading.delete(name));
    this.loading.set(name, loading);
    return (await loading).index;
  }

  private async load(shopId: string, version: number, previous?: Loaded): Promise<Loaded> {
    const [row] = await this.db.query<{ keys: string[] }>(sql`
      select shard_keys as keys
      from catalog_versions
      where shop_id = ${shopId} and number = ${version}`);

    let plans: ShardPlan[] | undefined;
    const rebuild = async (key: string): ReturnType<typeof buildShard> => {
      plans ??= planShards(await entriesAt(this.db, shopId, version));
      const plan = plans.find((plan) => plan.key === key);
      if (!plan) throw new Error(`Version ${version} of shop ${shopId} has no shard ${key}.`);
      return buildShard(this.db, shopId, plan);
    };

    const shards = new Map<string, Shard>();
    for (const key of row?.keys ?? []) {
      const shard =
        previous?.shards.get(key) ??
        new Shard((await loadShard(this.db, shopId, key)) ?? (await rebuild(key)));
      shards.set(key, shard);
    }

    const result = { version, shards, index: new KeywordIndex([...shards.values()]) };
    if (version >= (this.loaded.peek(shopId)?.version ?? 0)) this.loaded.set(shopId, result);
    return result;
  }
}

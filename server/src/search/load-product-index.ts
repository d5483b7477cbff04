import { Shard } from "@askshelf/search";
import { entriesAt } from "../catalog/entries.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { ProductDocument } from "./product-document.ts";
import {
  buildShard,
  loadShard,
  type ProductShard,
  planShards,
  type ShardPlan,
} from "./shard-store.ts";

export type ProductShards = Map<string, Shard<ProductDocument>>;

/** A version's shards by key: from `known`, else from the table, else rebuilt from the products. */
export async function loadProductShards(
  db: Queryable,
  shopId: string,
  version: number,
  known?: ProductShards,
): Promise<ProductShards> {
  const [row] = await db.query<{ keys: string[] }>(sql`
    select shard_keys as keys
    from catalog_versions
    where shop_id = ${shopId} and number = ${version}`);

  let plans: ShardPlan[] | undefined;
  const rebuild = async (key: string): Promise<ProductShard> => {
    plans ??= planShards(await entriesAt(db, shopId, version));
    const plan = plans.find((plan) => plan.key === key);
    if (!plan) throw new Error(`Version ${version} of shop ${shopId} has no shard ${key}.`);
    return buildShard(db, shopId, plan);
  };

  const shards: ProductShards = new Map();
  for (const key of row?.keys ?? []) {
    shards.set(
      key,
      known?.get(key) ?? new Shard((await loadShard(db, shopId, key)) ?? (await rebuild(key))),
    );
  }
  return shards;
}

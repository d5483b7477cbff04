import { inBatches } from "../database/batches.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import {
  buildShard,
  dropUnusedShards,
  planShards,
  storedShardKeys,
} from "../search/shard-store.ts";
import { getShop } from "../shops/shops.ts";
import { type Entry, entriesAt } from "./entries.ts";
import { type Revision, storeRevisions } from "./revisions.ts";

export interface Changes {
  added: Entry[];
  changed: Entry[];
  removed: Entry[];
  unchanged: number;
}

export type ChangeCounts = Record<keyof Changes, number>;

export interface VersionRequest {
  shopId: string;
  /** Where it came from, such as a file's name. */
  source: string;
  /** The new version's entries, given the current one's. */
  entries(current: Entry[]): Entry[];
  /** The facts behind entries that may not be stored yet. */
  revisions: Revision[];
  dryRun?: boolean;
}

export interface VersionResult extends ChangeCounts {
  /** Null on a dry run. */
  version: number | null;
}

/**
 * Stores a new catalog version. The slow work writes only rows that nothing refers to yet,
 * and one short transaction then makes them current, so it happens whole or not at all.
 */
export async function commitVersion(db: Database, request: VersionRequest): Promise<VersionResult> {
  const { shopId, source } = request;
  const base = (await getShop(db, shopId)).catalogVersion;
  const current = await entriesAt(db, shopId, base);
  const next = request.entries(current);
  const changes = compare(current, next);
  const counts = countChanges(changes);
  if (request.dryRun) return { version: null, ...counts };

  const needed = new Set([...changes.added, ...changes.changed].map(({ revision }) => revision));
  const fresh = request.revisions.filter(({ hash }) => needed.has(hash));
  for (const batch of inBatches(fresh, 200)) await storeRevisions(db, shopId, batch);

  const shards = planShards(next);
  const stored = await storedShardKeys(db, shopId);
  for (const shard of shards) if (!stored.has(shard.key)) await buildShard(db, shopId, shard);

  const version = base + 1;
  const committed = await db.transaction(async (tx) => {
    const claimed = await tx.query(sql`
      update shops set catalog_version = ${version}
      where id = ${shopId} and catalog_version = ${base}
      returning id`);
    if (claimed.length === 0) return false;
    await tx.query(sql`
      insert into catalog_versions (shop_id, number, source, summary, shard_keys)
      values (
        ${shopId}, ${version}, ${source}, ${JSON.stringify(counts)}, ${shards.map(({ key }) => key)}
      )`);
    await applyChanges(tx, shopId, version, changes);
    return true;
  });
  // Another import came first, so this one is compared with that one's result.
  if (!committed) return commitVersion(db, request);

  await dropUnusedShards(db, shopId);
  return { version, ...counts };
}

function compare(current: Entry[], next: Entry[]): Changes {
  const remaining = new Map(current.map((entry) => [entry.productId, entry]));
  const changes: Changes = { added: [], changed: [], removed: [], unchanged: 0 };
  for (const entry of next) {
    const before = remaining.get(entry.productId);
    remaining.delete(entry.productId);
    if (!before) changes.added.push(entry);
    else if (before.revision !== entry.revision) changes.changed.push(entry);
    else changes.unchanged++;
  }
  return { ...changes, removed: [...remaining.values()] };
}

function countChanges({ added, changed, removed, unchanged }: Changes): ChangeCounts {
  return { added: added.length, changed: changed.length, removed: removed.length, unchanged };
}

async function applyChanges(
  tx: Queryable,
  shopId: string,
  version: number,
  { added, changed, removed }: Changes,
): Promise<void> {
  const ended = [...changed, ...removed].map(({ productId }) => productId);
  await tx.query(sql`
    update catalog_entries set until_version = ${version}
    where shop_id = ${shopId} and until_version is null and product_id = any(${ended})`);

  const begun = [...added, ...changed];
  await tx.query(sql`
    insert into catalog_entries (shop_id, from_version, product_id, revision, published)
    select ${shopId}, ${version}, *
    from unnest(
      ${begun.map(({ productId }) => productId)}::text[],
      ${begun.map(({ revision }) => revision)}::text[],
      ${begun.map(({ published }) => published)}::boolean[]
    )`);
}

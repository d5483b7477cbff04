import type {
  CatalogChanges,
  CatalogVersion,
  ImportProgress,
  VersionReport,
} from "@askshelf/protocol";
import { inBatches } from "../database/batches.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import {
  buildShard,
  dropUnusedShards,
  planShards,
  storedShardKeys,
} from "../search/shard-store.ts";
import { getShop, type Shop } from "../shops/shops.ts";
import { compare, countChanges, refuseMassRemoval } from "./changes.ts";
import { applyChanges, type Entry, entriesAt } from "./entries.ts";
import { type Revision, storeRevisions } from "./revisions.ts";

export interface VersionRequest {
  shopId: string;
  /** Where it came from, such as a file's name. */
  source: string;
  /** The new version's entries, given the current one's. */
  entries(current: Entry[]): Entry[];
  /** The facts behind entries that may not be stored yet. */
  revisions: Revision[];
}

export interface CommitOptions {
  dryRun?: boolean;
  /** Go ahead even if most of the catalog leaves. */
  confirmed?: boolean;
  /** Store no version that equals the current one. */
  onlyIfChanged?: boolean;
  onProgress?(progress: ImportProgress): void;
}

/**
 * Stores a new catalog version. The slow work writes only rows that nothing refers to yet,
 * and one short transaction then makes them current, so it happens whole or not at all.
 */
export async function commitVersion(
  db: Database,
  request: VersionRequest,
  options: CommitOptions,
): Promise<VersionReport> {
  const { shopId, source } = request;
  const base = (await getShop(db, shopId)).catalogVersion;
  const current = await entriesAt(db, shopId, base);
  const next = request.entries(current);
  const changes = compare(current, next);
  const counts = countChanges(changes);
  const isSame = counts.added + counts.changed + counts.removed === 0;
  if (options.dryRun || (options.onlyIfChanged && isSame)) return { version: null, ...counts };
  if (!options.confirmed) refuseMassRemoval(current, next);

  const needed = new Set([...changes.added, ...changes.changed].map(({ revision }) => revision));
  const fresh = request.revisions.filter(({ hash }) => needed.has(hash));
  const shardKeys = await prepare(db, shopId, fresh, next, options);

  const version = base + 1;
  const committed = await db.transaction(async (tx) => {
    const claimed = await tx.query(sql`
      update shops set catalog_version = ${version}
      where id = ${shopId} and catalog_version = ${base}
      returning id`);
    if (claimed.length === 0) return false;
    await tx.query(sql`
      insert into catalog_versions (shop_id, number, source, summary, shard_keys)
      values (${shopId}, ${version}, ${source}, ${JSON.stringify(counts)}, ${shardKeys})`);
    await applyChanges(tx, shopId, version, changes);
    return true;
  });
  // Another import came first, so this one is compared with that one's result.
  if (!committed) return commitVersion(db, request, options);

  await dropUnusedShards(db, shopId);
  return { version, ...counts };
}

/** Stores the revisions and the search shards, and returns the shards' keys. */
async function prepare(
  db: Database,
  shopId: string,
  revisions: Revision[],
  entries: Entry[],
  { onProgress }: CommitOptions,
): Promise<string[]> {
  const batches = [...inBatches(revisions, 200)];
  for (const [done, batch] of batches.entries()) {
    onProgress?.({ stage: "storing", fraction: (0.4 * done) / batches.length });
    await storeRevisions(db, shopId, batch);
  }
  const shards = planShards(entries);
  const stored = await storedShardKeys(db, shopId);
  for (const [done, shard] of shards.entries()) {
    onProgress?.({ stage: "indexing", fraction: 0.4 + (0.6 * done) / shards.length });
    if (!stored.has(shard.key)) await buildShard(db, shopId, shard);
  }
  return shards.map(({ key }) => key);
}

/** Makes an earlier version current again, as a new version: history is never rewritten. */
export async function restoreVersion(
  db: Database,
  shop: Shop,
  version: number,
): Promise<VersionReport> {
  if (!Number.isInteger(version) || version < 1 || version > shop.catalogVersion) {
    throw new Refusal(
      "not_found",
      `The shop has no such version; its newest is ${shop.catalogVersion}.`,
    );
  }
  const entries = await entriesAt(db, shop.id, version);
  const request = {
    shopId: shop.id,
    source: `version ${version}`,
    entries: () => entries,
    revisions: [],
  };
  return commitVersion(db, request, { confirmed: true });
}

/** The newest first, which is the current one. */
export async function listVersions(
  db: Queryable,
  shopId: string,
  before?: number,
): Promise<CatalogVersion[]> {
  type Row = { version: number; source: string; summary: CatalogChanges; createdAt: Date };
  const rows = await db.query<Row>(sql`
    select number as version, source, summary, created_at as "createdAt"
    from catalog_versions
    where shop_id = ${shopId} and number < ${before ?? 2 ** 31 - 1}
    order by number desc
    limit 100`);
  return rows.map(({ summary, createdAt, ...row }) => ({
    ...row,
    ...summary,
    createdAt: createdAt.toISOString(),
  }));
}

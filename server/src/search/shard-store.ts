import { hash } from "node:crypto";
import type { ShardData } from "@askshelf/search";
import { ShardBuilder } from "@askshelf/search";
import { readRevisions } from "../catalog/revisions.ts";
import { inBatches } from "../database/batches.ts";
import { type Queryable, sql } from "../database/database.ts";
import { shortHash } from "../short-hash.ts";
import { documentOf, fieldsOf, type ProductDocument } from "./product-document.ts";

/** Raise it when tokens, fields or the layout change. Stored shards are then rebuilt. */
const SHARD_FORMAT = 1;

export type ProductShard = ShardData<ProductDocument>;

/** A change to one product rebuilds only its part of the index. */
const SHARD_COUNT = 16;

export interface ShardPlan {
  /** A hash of the members, so that versions share the shards that did not change. */
  key: string;
  revisions: string[];
}

/** Divides a version's published products among shards. */
export function planShards(
  entries: Iterable<{ productId: string; revision: string; published: boolean }>,
): ShardPlan[] {
  const groups = Array.from({ length: SHARD_COUNT }, (): string[] => []);
  for (const { productId, revision, published } of entries) {
    if (published)
      groups[hash("sha256", productId, "buffer").readUInt8(0) % SHARD_COUNT]?.push(revision);
  }
  return groups
    .filter((revisions) => revisions.length > 0)
    .map((revisions) => ({
      revisions: revisions.sort(),
      key: shortHash(revisions.join()),
    }));
}

export async function storedShardKeys(db: Queryable, shopId: string): Promise<Set<string>> {
  const rows = await db.query<{ key: string }>(sql`
    select key from search_shards where shop_id = ${shopId} and format = ${SHARD_FORMAT}`);
  return new Set(rows.map(({ key }) => key));
}

export async function buildShard(
  db: Queryable,
  shopId: string,
  { key, revisions }: ShardPlan,
): Promise<ProductShard> {
  const builder = new ShardBuilder<ProductDocument>();
  for (const batch of inBatches(revisions, 200)) {
    for (const { hash, product } of await readRevisions(db, shopId, batch)) {
      builder.add(documentOf(hash, product), fieldsOf(product));
    }
  }
  const shard = builder.finish();
  await db.query(sql`
    insert into search_shards (shop_id, key, format, documents, terms, words, starts, postings)
    values (
      ${shopId}, ${key}, ${SHARD_FORMAT}, ${JSON.stringify(shard.documents)},
      ${shard.terms}, ${shard.words},
      ${Buffer.from(shard.starts.buffer)}, ${Buffer.from(shard.postings.buffer)}
    )
    on conflict do nothing`);
  return shard;
}

export async function loadShard(
  db: Queryable,
  shopId: string,
  key: string,
): Promise<ProductShard | undefined> {
  type Row = Pick<ProductShard, "documents" | "terms" | "words"> &
    Record<"starts" | "postings", Buffer>;
  const [row] = await db.query<Row>(sql`
    select documents, terms, words, starts, postings
    from search_shards
    where shop_id = ${shopId} and key = ${key} and format = ${SHARD_FORMAT}`);
  return row && { ...row, starts: toNumbers(row.starts), postings: toNumbers(row.postings) };
}

/** The version before the current one keeps its shards, for the turns that began on it. */
export async function dropUnusedShards(db: Queryable, shopId: string): Promise<void> {
  await db.query(sql`
    delete from search_shards
    where shop_id = ${shopId} and key not in (
      select unnest(v.shard_keys)
      from catalog_versions v
      join shops s on s.id = v.shop_id
      where s.id = ${shopId} and v.number >= s.catalog_version - 1
    )`);
}

function toNumbers(bytes: Buffer): Uint32Array {
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

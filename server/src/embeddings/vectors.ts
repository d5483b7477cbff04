import { raw, type Sql } from "sql-template-tag";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { recallIndexName, type Space } from "./spaces.ts";

const RECALLED = 100;

export interface Similar {
  key: string;
  similarity: number;
}

/** Of these passages, the ones that have a vector already. */
export async function storedHashes(
  db: Queryable,
  space: Space,
  hashes: string[],
): Promise<Set<string>> {
  const rows = await db.query<{ hash: string }>(sql`
    select text_hash as hash
    from passage_vectors
    where space_id = ${space.id} and text_hash = any(${hashes})`);
  return new Set(rows.map(({ hash }) => hash));
}

export async function storeVectors(
  db: Queryable,
  space: Space,
  rows: { hash: string; vector: number[]; recallable: boolean }[],
): Promise<void> {
  await db.query(sql`
    insert into passage_vectors (space_id, shop_id, text_hash, embedding, recallable)
    select ${space.id}, ${space.shopId}, hash, embedding::vector, recallable
    from unnest(
      ${rows.map(({ hash }) => hash)}::text[],
      ${rows.map(({ vector }) => JSON.stringify(vector))}::text[],
      ${rows.map(({ recallable }) => recallable)}::boolean[]
    ) as given (hash, embedding, recallable)
    on conflict do nothing`);
}

/**
 * The given passages, nearest first. The hashes come from the candidates' current revisions, so
 * shop, product, version, model and size are all fixed before any distance is worked out.
 */
export function nearestPassages(
  db: Queryable,
  space: Space,
  vector: number[],
  hashes: string[],
): Promise<Similar[]> {
  return db.query<Similar>(sql`
    with allowed as materialized (
      select text_hash, embedding
      from passage_vectors
      where shop_id = ${space.shopId} and space_id = ${space.id} and text_hash = any(${hashes})
    )
    select text_hash as key, 1 - (embedding <=> ${JSON.stringify(vector)}::vector) as similarity
    from allowed
    order by similarity desc`);
}

/** The revisions whose first passages are nearest, through the space's index if it has one. */
export function nearestRevisions(db: Database, space: Space, vector: number[]): Promise<Similar[]> {
  const type = typeOf(space);
  return db.transaction(async (tx) => {
    await tx.query(`set local hnsw.ef_search = ${RECALLED}`);
    return tx.query<Similar>(sql`
      with near as materialized (
        select text_hash, embedding::${type} <=> ${JSON.stringify(vector)}::${type} as distance
        from passage_vectors
        where ${recallableIn(space)}
        order by distance
        limit ${RECALLED}
      )
      select r.revision as key, 1 - near.distance as similarity
      from near
      join embedded_revisions r on r.space_id = ${space.id} and r.lead_hash = near.text_hash
      order by similarity desc`);
  });
}

/** One index a space, as an index holds one size, and a filter after its scan would lose rows. */
export async function ensureRecallIndex(db: Queryable, space: Space): Promise<void> {
  if (space.dimensions > 4000) return;
  const operators = raw(`${elementType(space)}_cosine_ops`);
  await db.query(sql`
    create index if not exists ${raw(recallIndexName(space.id))}
    on passage_vectors using hnsw ((embedding::${typeOf(space)}) ${operators})
    where ${recallableIn(space)}`);
}

// The planner uses a partial index only when the query repeats its cast and filter as literals.
function recallableIn({ id }: Space): Sql {
  return raw(`space_id = ${id} and recallable`);
}

function typeOf(space: Space): Sql {
  return raw(`${elementType(space)}(${space.dimensions})`);
}

/** An index takes up to 2,000 dimensions, or 4,000 at half precision. */
function elementType({ dimensions }: Space): string {
  return dimensions > 2000 ? "halfvec" : "vector";
}

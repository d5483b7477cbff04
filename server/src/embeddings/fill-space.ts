import { ServiceError } from "@askshelf/agent";
import { entriesAt } from "../catalog/entries.ts";
import { readRevisions } from "../catalog/revisions.ts";
import { inBatches } from "../database/batches.ts";
import { type Database, sql } from "../database/database.ts";
import { documentPassages } from "../documents/documents.ts";
import { productPassages, type SearchPassage } from "../search/passages.ts";
import { getShop } from "../shops/shops.ts";
import type { Embedder } from "./embedder.ts";
import { markComplete, type Space } from "./spaces.ts";
import { ensureRecallIndex, storedHashes, storeVectors } from "./vectors.ts";

/** Below this, comparing with every product is quick, and exact. */
const INDEX_FROM_PRODUCTS = 1000;
const BATCH_SIZE = 40;

export interface Filling {
  db: Database;
  embedder: Embedder;
  space: Space;
  signal: AbortSignal;
}

/**
 * Embeds what the shop's current catalog and documents lack, yielding after each small step.
 * Each step is stored as it ends, so after a crash the work goes on where it stopped.
 */
export async function* fillSpace(filling: Filling): AsyncGenerator<void> {
  const { db, space } = filling;
  const shop = await getShop(db, space.shopId);
  const entries = await entriesAt(db, shop.id, shop.catalogVersion);
  const revisions = entries.filter(({ published }) => published).map(({ revision }) => revision);
  if (revisions.length >= INDEX_FROM_PRODUCTS) await ensureRecallIndex(db, space);

  const leads = await embeddedLeads(filling);
  for (const batch of inBatches(
    revisions.filter((revision) => !leads.has(revision)),
    BATCH_SIZE,
  )) {
    const products = await readRevisions(db, shop.id, batch);
    const passages = products.map(({ product }) => productPassages(product));
    const leadHashes = passages.map(([lead]) => lead.hash);
    yield* embedMissing(filling, passages.flat(), leadHashes);
    await db.query(sql`
      insert into embedded_revisions (space_id, shop_id, revision, lead_hash)
      select ${space.id}, ${shop.id}, * from unnest(${batch}::text[], ${leadHashes}::text[])
      on conflict do nothing`);
    for (const [place, revision] of batch.entries()) leads.set(revision, leadHashes[place] ?? "");
    yield;
  }

  yield* embedMissing(filling, await documentPassages(db, shop.id), []);
  yield* keepRecallable(
    filling,
    new Set(revisions.flatMap((revision) => leads.get(revision) ?? [])),
  );
  await markComplete(db, space, shop);
}

async function embeddedLeads({ db, space }: Filling): Promise<Map<string, string>> {
  const rows = await db.query<{ revision: string; lead: string }>(sql`
    select revision, lead_hash as lead from embedded_revisions where space_id = ${space.id}`);
  return new Map(rows.map(({ revision, lead }) => [revision, lead]));
}

async function* embedMissing(
  filling: Filling,
  passages: SearchPassage[],
  leadHashes: string[],
): AsyncGenerator<void> {
  const { db, space } = filling;
  const distinct = new Map(passages.map((passage) => [passage.hash, passage]));
  const stored = await storedHashes(db, space, [...distinct.keys()]);
  const missing = [...distinct.values()].filter(({ hash }) => !stored.has(hash));

  for (const batch of inBatches(missing, BATCH_SIZE)) {
    const vectors = await embedOrSkip(
      filling,
      batch.map(({ fullText }) => fullText),
    );
    const rows = batch.flatMap(({ hash }, place) => {
      const vector = vectors[place];
      return vector ? { hash, vector, recallable: leadHashes.includes(hash) } : [];
    });
    await storeVectors(db, space, rows);
    yield;
  }
}

/** A text that the service refuses, as moderation may, must not hold up all the others. */
async function embedOrSkip(filling: Filling, texts: string[]): Promise<(number[] | null)[]> {
  const { embedder, space, signal } = filling;
  try {
    return await embedder.passages(space, texts, signal);
  } catch (error) {
    if (!(error instanceof ServiceError && [400, 413, 422].includes(error.status))) throw error;
    if (texts.length === 1) {
      // Some services answer 400 when the account is empty. Then this fails too.
      await embedder.measure(signal);
      return [null];
    }
    const half = Math.ceil(texts.length / 2);
    const first = await embedOrSkip(filling, texts.slice(0, half));
    return [...first, ...(await embedOrSkip(filling, texts.slice(half)))];
  }
}

/** Earlier versions keep their vectors, but must not crowd current products out of recall. */
async function* keepRecallable({ db, space }: Filling, wanted: Set<string>): AsyncGenerator<void> {
  const rows = await db.query<{ hash: string }>(sql`
    select text_hash as hash from passage_vectors where space_id = ${space.id} and recallable`);
  const current = new Set(rows.map(({ hash }) => hash));
  const wrong = [...wanted, ...current].filter((hash) => wanted.has(hash) !== current.has(hash));
  for (const batch of inBatches(wrong, BATCH_SIZE)) {
    await db.query(sql`
      update passage_vectors
      set recallable = text_hash = any(${batch.filter((hash) => wanted.has(hash))})
      where space_id = ${space.id} and text_hash = any(${batch})`);
    yield;
  }
}

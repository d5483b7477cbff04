import type { FoundPassage } from "@askshelf/agent";
import { linkTo } from "../documents/documents.ts";
import { embedQuery } from "../embeddings/query-vector.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { fuse } from "./fusion.ts";
import { rankWithSynonyms } from "./synonyms.ts";

const POOL_SIZE = 12;

export async function searchDocuments(
  services: Services,
  shop: Shop,
  query: string,
  limit: number,
): Promise<FoundPassage[]> {
  const index = await services.indexes.documents(shop);
  if (index.documents.length === 0) return [];

  const hits = rankWithSynonyms(index, query, shop.synonyms, { limit: POOL_SIZE });
  const vector = await embedQuery(services, shop, query);
  const near = (await vector?.nearestOf(index.documents.map(({ passage }) => passage))) ?? [];
  const byKeyword = hits.filter(({ fits }) => fits).map(({ document }) => document.passage);
  const pool = fuse(byKeyword, near).slice(0, POOL_SIZE);

  const scores = await services.rerank?.(query, pool);
  if (scores) pool.sort((a, b) => (scores.get(b.hash) ?? 0) - (scores.get(a.hash) ?? 0));
  return pool.slice(0, limit).map(({ label, text, document }) => ({
    label,
    text,
    source: { title: document.title, url: linkTo(services.settings, shop.id, document) },
  }));
}

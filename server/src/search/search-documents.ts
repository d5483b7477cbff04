import type { FoundPassage } from "@askshelf/agent";
import { fold } from "@askshelf/search";
import { type DocumentPassage, linkTo } from "../documents/documents.ts";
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
  const passages = index.documents.map(({ passage }) => passage);
  if (passages.length === 0) return [];
  const present = ({ label, text, document }: DocumentPassage): FoundPassage => ({
    label,
    text,
    source: { title: document.title, url: linkTo(services.settings, shop.id, document) },
  });

  const outline = outlineOf(query, passages);
  if (outline.length > 0) return outline.slice(0, limit).map(present);

  const hits = rankWithSynonyms(index, query, shop.synonyms, { limit: POOL_SIZE });
  const vector = await embedQuery(services, shop, query);
  const near = (await vector?.nearestOf(passages)) ?? [];
  const byKeyword = hits.filter(({ fits }) => fits).map(({ document }) => document.passage);
  const pool = fuse(byKeyword, near).slice(0, POOL_SIZE);

  const scores = await services.rerank?.(query, pool);
  if (scores) pool.sort((a, b) => (scores.get(b.hash) ?? 0) - (scores.get(a.hash) ?? 0));
  return pool.slice(0, limit).map(present);
}

/** A query that is a document's title gets the start of each section, in the page's own order. */
function outlineOf(query: string, passages: DocumentPassage[]): DocumentPassage[] {
  const title = fold(query);
  const documents = new Set(passages.map(({ document }) => document));
  const named = [...documents].find((document) => fold(document.title) === title);
  const own = passages.filter(({ document }) => document === named);
  const starts = own.filter(({ label }, place) => label !== own[place - 1]?.label);
  return [...new Set([...starts, ...own])];
}

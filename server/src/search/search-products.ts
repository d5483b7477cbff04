import type { FoundProduct, ProductQuery } from "@askshelf/agent";
import type { Product } from "@askshelf/protocol";
import { KeywordIndex, rank, tokenize } from "@askshelf/search";
import { embedQuery, type QueryVector } from "../embeddings/query-vector.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { findCandidates, type Recall } from "./candidates.ts";
import { fuse } from "./fusion.ts";
import type { SearchPassage } from "./passages.ts";
import type { CachedProduct } from "./product-cache.ts";

const RERANKED_CANDIDATES = 20;
const PASSAGES_EACH = 3;

interface Result {
  cached: CachedProduct;
  partial: boolean;
  passages: SearchPassage[];
  recall: Recall;
  rerankScore?: number;
}

export async function searchProducts(
  services: Services,
  shop: Shop,
  query: ProductQuery,
  wanted = { passages: true },
): Promise<FoundProduct[]> {
  const results = await rankProducts(services, shop, query, wanted);
  return results.map(({ product, partial, passages }) => ({
    product,
    partial,
    passages: passages.map(({ label, text }) => ({ label, text })),
  }));
}

/** Candidates, then passages within each, then one rerank of them all. See docs/search.md. */
export async function rankProducts(
  services: Services,
  shop: Shop,
  query: ProductQuery,
  wanted: { passages: boolean },
): Promise<(Result & { product: Product })[]> {
  const now = new Date();
  const { indexes, products, rerank } = services;
  const [index, vector] = await Promise.all([
    indexes.products(shop),
    embedQuery(services, shop, query.query),
  ]);
  const count = rerank ? Math.max(query.limit, RERANKED_CANDIDATES) : query.limit;
  const candidates = await findCandidates(query, {
    index,
    synonyms: shop.synonyms,
    vector,
    count,
    now,
  });

  const loaded = await products.read(
    shop.id,
    candidates.map(({ document }) => document.revision),
  );
  let results: Result[] = loaded.map((cached, place) => ({
    cached,
    partial: candidates[place]?.partial ?? false,
    recall: candidates[place]?.recall ?? {},
    passages: [],
  }));
  if (query.query && (wanted.passages || rerank)) {
    results = await reranked(
      services,
      query.query,
      await withPassages(query.query, results, vector),
    );
  }

  return results
    .slice(0, query.limit)
    .map((result) => ({ ...result, product: result.cached.presentAt(now) }))
    .sort((a, b) => Number(a.product.soldOut) - Number(b.product.soldOut));
}

/** Step 2: each candidate's best passages, by keyword and by vector. */
async function withPassages(
  text: string,
  results: Result[],
  vector?: QueryVector,
): Promise<Result[]> {
  const all = results.flatMap(({ cached }) => cached.details);
  const index = new KeywordIndex(results.map(({ cached }) => cached.shard));
  const byKeyword = rank(index, tokenize(text), { limit: all.length }).map(
    ({ document }) => document.passage,
  );
  const byVector = (await vector?.nearestOf(all)) ?? [];

  return results.map((result) => {
    const isOwn = (passage: SearchPassage): boolean => result.cached.details.includes(passage);
    const passages = fuse(byKeyword.filter(isOwn), byVector.filter(isOwn));
    return { ...result, passages: passages.slice(0, PASSAGES_EACH) };
  });
}

/** Step 3: a product ranks as its best passage does. Without the service, the order stays. */
async function reranked({ rerank }: Services, text: string, results: Result[]): Promise<Result[]> {
  const poolOf = ({ cached, passages }: Result): SearchPassage[] => [cached.lead, ...passages];
  const scores = await rerank?.(text, results.flatMap(poolOf));
  if (!scores) return results;

  const scoreOf = ({ hash }: SearchPassage): number => scores.get(hash) ?? 0;
  const bestOf = (result: Result): number => Math.max(...poolOf(result).map(scoreOf));
  return results
    .toSorted((a, b) => bestOf(b) - bestOf(a))
    .map((result, place) => ({
      ...result,
      rerankScore: bestOf(result),
      partial: result.partial && place > 0,
      passages: result.passages.toSorted((a, b) => scoreOf(b) - scoreOf(a)),
    }));
}

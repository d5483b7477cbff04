import type { ProductQuery } from "@askshelf/agent";
import type { Synonyms } from "@askshelf/protocol";
import type { Hit, Token } from "@askshelf/search";
import type { QueryVector } from "../embeddings/query-vector.ts";
import { documentsById } from "./documents-by-id.ts";
import { filterFor, pricesOf } from "./filters.ts";
import { fuse } from "./fusion.ts";
import { namedIn } from "./named-candidates.ts";
import type { ProductDocument, ProductIndex } from "./product-document.ts";
import { rankWithSynonyms } from "./synonyms.ts";

/** How a candidate was found. Places count from 1. */
export interface Recall {
  named?: boolean;
  keyword?: { place: number; score: number; wording: Token[] };
  vectorPlace?: number;
}

export interface Candidate {
  document: ProductDocument;
  partial: boolean;
  recall: Recall;
}

export interface CandidateSearch {
  index: ProductIndex;
  synonyms: Synonyms;
  vector?: QueryVector;
  count: number;
  now: Date;
}

/** So that a product on sale is picked before an equally good one that is sold out. */
const SOLD_OUT_FACTOR = 0.7;

/** Step 1 of a search: a bounded set of products, best first. */
export async function findCandidates(
  query: ProductQuery,
  search: CandidateSearch,
): Promise<Candidate[]> {
  const { index, count, now } = search;
  const accepts = filterFor(query, now);
  const chosen = (documents: ProductDocument[], recall: Recall = {}): Candidate[] =>
    documents
      .filter(accepts)
      .slice(0, count)
      .map((document) => ({ document, partial: false, recall }));

  if (query.ids) return chosen(documentsById(index, query.ids));
  if (!query.query) return chosen(cheapestFirst(index.documents.filter(accepts), now));

  const named = namedIn(index, query.query);
  const first = chosen(named.documents, { named: true });
  if (first.length > 0 && named.exclusive) return first;
  const recalled = await recall(query.query, search, accepts);
  return [
    ...first,
    ...recalled.filter(({ document }) => !named.documents.includes(document)),
  ].slice(0, count);
}

async function recall(
  text: string,
  search: CandidateSearch,
  accepts: (document: ProductDocument) => boolean,
): Promise<Candidate[]> {
  const { index, synonyms, vector, count } = search;
  const hits = rankWithSynonyms(index, text, synonyms, {
    limit: Math.max(count, 20),
    feedback: true,
    boost: (document) => (accepts(document) ? (document.soldOut ? SOLD_OUT_FACTOR : 1) : 0),
  });
  const near = documentsOf(index, (await vector?.nearestRevisions()) ?? []).filter(accepts);

  const [best] = hits;
  const close = best ? hits.filter((hit) => isClose(hit, best)) : [];
  const full = new Set<ProductDocument>([
    ...close.map(({ document }) => document),
    ...near.slice(0, 3),
  ]);
  return fuse<ProductDocument>(
    hits.map(({ document }) => document),
    near,
  ).map((document) => {
    const place = hits.findIndex((hit) => hit.document === document);
    const hit = hits[place];
    const keyword = hit && { place: place + 1, score: hit.score, wording: hit.wording };
    const vectorPlace = near.indexOf(document) + 1 || undefined;
    return { document, partial: !full.has(document), recall: { keyword, vectorPlace } };
  });
}

function isClose(hit: Hit<unknown>, best: Hit<unknown>): boolean {
  return (
    hit === best || (hit.fits && hit.coverage >= best.coverage && hit.score >= best.score * 0.4)
  );
}

/** Revisions that are not in this version's index drop out. */
function documentsOf(index: ProductIndex, revisions: string[]): ProductDocument[] {
  if (revisions.length === 0) return [];
  const places = new Map(revisions.map((revision, place) => [revision, place]));
  const placeOf = ({ revision }: ProductDocument): number => places.get(revision) ?? -1;
  return index.documents
    .filter((document) => placeOf(document) >= 0)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

function cheapestFirst(documents: ProductDocument[], now: Date): ProductDocument[] {
  return documents
    .map((document) => ({
      document,
      price: Math.min(...pricesOf(document, now), Number.MAX_VALUE),
    }))
    .sort((a, b) => Number(a.document.soldOut) - Number(b.document.soldOut) || a.price - b.price)
    .map(({ document }) => document);
}

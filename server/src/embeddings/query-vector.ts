import type { SearchPassage } from "../search/passages.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { usableSpace } from "./spaces.ts";
import { nearestPassages, nearestRevisions, type Similar } from "./vectors.ts";

/** A query in the shop's vector space. Both lists are nearest first, without the unrelated. */
export interface QueryVector {
  nearestRevisions(): Promise<string[]>;
  nearestOf<Passage extends SearchPassage>(passages: Passage[]): Promise<Passage[]>;
}

/** Undefined with no embedding service, no complete vectors yet, or while the service is down. */
export async function embedQuery(
  { db, embedder }: Services,
  shop: Shop,
  text: string,
): Promise<QueryVector | undefined> {
  if (!embedder || !text) return undefined;
  const space = await usableSpace(db, shop.id, embedder.settings);
  const vector = space && (await embedder.query(space, text));
  if (!space || !vector) return undefined;

  const related = (rows: Similar[]): string[] =>
    rows
      .filter(({ similarity }) => similarity >= embedder.settings.minSimilarity)
      .map(({ key }) => key);
  return {
    nearestRevisions: async () => related(await nearestRevisions(db, space, vector)),
    async nearestOf(passages) {
      const hashes = related(
        await nearestPassages(
          db,
          space,
          vector,
          passages.map(({ hash }) => hash),
        ),
      );
      return hashes.flatMap((hash) => passages.filter((passage) => passage.hash === hash));
    },
  };
}

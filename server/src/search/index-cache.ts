import type { Shard } from "@askshelf/search";
import { KeywordIndex } from "@askshelf/search";
import { LRUCache } from "lru-cache";
import type { Queryable } from "../database/database.ts";
import { type DocumentPassage, documentPassages } from "../documents/documents.ts";
import type { Shop } from "../shops/shops.ts";
import { loadProductShards } from "./load-product-index.ts";
import { indexPassages } from "./passages.ts";
import type { ProductDocument, ProductIndex } from "./product-document.ts";

const MEGABYTE = 1024 * 1024;

type Shards<Document> = Map<string, Shard<Document>>;

interface Loaded<Document> {
  version: number;
  shards: Shards<Document>;
  index: KeywordIndex<Document>;
}

/** Keeps the newest indexes of the shops in use in memory. The database holds the truth. */
export class IndexCache {
  private readonly ofProducts = new NewestIndexes<ProductDocument>(400 * MEGABYTE);
  private readonly ofDocuments = new NewestIndexes<{ passage: DocumentPassage }>(50 * MEGABYTE);

  constructor(private readonly db: Queryable) {}

  products({ id, createdAt, catalogVersion }: Shop): Promise<ProductIndex> {
    return this.ofProducts.get(`${id} ${createdAt}`, catalogVersion, (known) =>
      loadProductShards(this.db, id, catalogVersion, known),
    );
  }

  documents({
    id,
    createdAt,
    documentsVersion,
  }: Shop): Promise<KeywordIndex<{ passage: DocumentPassage }>> {
    return this.ofDocuments.get(`${id} ${createdAt}`, documentsVersion, async () => {
      const passages = await documentPassages(this.db, id);
      return new Map([["all", indexPassages(passages, ({ document }) => document.title)]]);
    });
  }
}

class NewestIndexes<Document> {
  private readonly loading = new Map<string, Promise<Shards<Document>>>();
  private readonly loaded: LRUCache<string, Loaded<Document>>;

  constructor(maxSize: number) {
    this.loaded = new LRUCache({
      maxSize,
      // An index above the bound still has to stay, or every search would load it again.
      sizeCalculation: ({ shards }) =>
        Math.min(
          maxSize,
          [...shards.values()].reduce((sum, shard) => sum + shard.bytes, 1000),
        ),
    });
  }

  async get(
    shopKey: string,
    version: number,
    load: (known?: Shards<Document>) => Promise<Shards<Document>>,
  ): Promise<KeywordIndex<Document>> {
    const cached = this.loaded.get(shopKey);
    if (cached?.version === version) return cached.index;

    const name = `${shopKey} ${version}`;
    const loading =
      this.loading.get(name) ?? load(cached?.shards).finally(() => this.loading.delete(name));
    this.loading.set(name, loading);
    const shards = await loading;

    const newest = this.loaded.peek(shopKey);
    if (newest?.version === version) return newest.index;
    const index = new KeywordIndex([...shards.values()]);
    if (version > (newest?.version ?? -1)) this.loaded.set(shopKey, { version, shards, index });
    return index;
  }
}

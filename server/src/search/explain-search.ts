import type { ExplainedSearch } from "@askshelf/protocol";
import { explainWords, spell, tokenize } from "@askshelf/search";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { fieldsOf } from "./product-document.ts";
import { rankProducts } from "./search-products.ts";

/** The shopper's own search, with the reasons for its order. */
export async function explainSearch(
  services: Services,
  shop: Shop,
  query: { query: string; limit: number },
): Promise<ExplainedSearch> {
  const ranked = await rankProducts(services, shop, query, { passages: false });
  const index = await services.indexes.products(shop);
  const asked = tokenize(query.query);

  const results = ranked.map(({ product, cached, partial, recall, rerankScore }) => {
    const wording = recall.keyword?.wording ?? asked;
    return {
      product,
      partial,
      named: recall.named ?? false,
      words: explainWords(index, wording, fieldsOf(cached.product)),
      synonym: spell(wording) === spell(asked) ? null : spell(wording),
      keyword: recall.keyword ?? null,
      vectorPlace: recall.vectorPlace ?? null,
      rerankScore: rerankScore ?? null,
    };
  });
  const { embedder, rerank } = services;
  return { results, services: { embedding: Boolean(embedder), rerank: Boolean(rerank) } };
}

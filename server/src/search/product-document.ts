import type { CatalogProduct, CatalogVariant } from "@askshelf/catalog";
import type { Fields, KeywordIndex } from "@askshelf/search";
import { pageCode } from "./page-product.ts";

/** What ranking and filters need to know of a product. */
export interface ProductDocument {
  id: string;
  revision: string;
  soldOut: boolean;
  categories: string[];
  /** Each distinct price that is on offer, with its sale. */
  offers: Pick<CatalogVariant, "price" | "sale">[];
}

export type ProductIndex = KeywordIndex<ProductDocument>;

const MOST_TAG_CHARACTERS = 500;

export function documentOf(
  revision: string,
  { id, categories, variants }: CatalogProduct,
): ProductDocument {
  const soldOut = variants.every((variant) => variant.soldOut);
  const offers = variants
    .filter((variant) => soldOut || !variant.soldOut)
    .map(({ price, sale }) => ({ price, sale }));
  const distinct = new Map(offers.map((offer) => [JSON.stringify(offer), offer]));
  return { id, revision, soldOut, categories, offers: [...distinct.values()] };
}

export function fieldsOf(product: CatalogProduct): Fields {
  const { title, brand, categories, keywords, description, specs, variants } = product;
  // Cautions and allergens stay out: "not for children" must not answer "for children".
  const facts = specs.filter(({ kind }) => kind !== "allergens").map(({ value }) => value);
  // Dozens of tags are search-engine bait, and say no more than a description does.
  const [tags, bait] =
    keywords.join().length > MOST_TAG_CHARACTERS ? [[], keywords] : [keywords, []];
  return {
    title,
    labels: [brand, ...categories, ...tags, ...variants.map((variant) => variant.title)],
    body: [description, ...facts, ...bait],
    codes: [pageCode(product.url), ...variants.flatMap(({ sku, barcode }) => [sku, barcode])],
  };
}

import type { Product } from "@askshelf/protocol";
import { z } from "zod";
import { detail, summarize } from "./product-views.ts";
import type { Shelf } from "./shelf.ts";
import { defineTool, ToolError } from "./tool.ts";

export const MAX_CARDS = 6;

const Listed = z.object({ id: z.string(), title: z.string() });
const Described = Listed.extend({ variants: z.array(z.object({ price: z.string() })) });

const productId = z.string().min(1).max(500);

export const searchProducts = defineTool({
  name: "search_products",
  description:
    "Search the shop's catalog by keywords, a product name or a SKU. " +
    "If nothing is found, try other words or the catalog's language.",
  input: z.object({
    query: z
      .string()
      .trim()
      .max(500)
      .describe("A few keywords. Empty lists by the filters, cheapest first"),
    ids: z.array(productId).max(20).nullish().describe("Search only within these products"),
    category: z.string().max(200).nullish().describe("Only this category of the shop"),
    minPrice: z.number().min(0).nullish().describe("In the shop's currency"),
    maxPrice: z.number().min(0).nullish().describe("In the shop's currency"),
    limit: z.int().min(1).max(10).nullish().describe("5 unless set"),
  }),
  output: z.object({ products: z.array(Described) }),
  fallback: "Offer a person.",
  async run(input, shelf: Shelf) {
    const found = await shelf.search({
      query: input.query,
      ids: input.ids?.length ? input.ids : undefined,
      limit: input.limit ?? 5,
      // Models fill optional fields with null, "" or 0 when they mean none.
      category: input.category || undefined,
      minPrice: input.minPrice || undefined,
      maxPrice: input.maxPrice || undefined,
    });
    return {
      products: found.map(({ product }) => product),
      result: { products: found.map(summarize) },
    };
  },
});

export const readProduct = defineTool({
  name: "read_product",
  description: "Read one product whole: description, ingredients, dosage, cautions and variants.",
  input: z.object({ id: productId.describe("An id from search_products") }),
  output: z.object({ product: Described.optional() }),
  async run({ id }, shelf: Shelf) {
    const products = await readAll(shelf, [id]);
    return { products, result: { product: products.map(detail)[0] } };
  },
});

export const showProducts = defineTool({
  name: "show_products",
  description:
    "Show products as cards under your reply, best first. " +
    "A card has the picture, prices, cautions and link. A later call replaces the cards.",
  input: z.object({ ids: z.array(productId).max(MAX_CARDS).describe("Ids from search_products") }),
  output: z.object({ shown: z.array(Listed) }),
  async run({ ids }, shelf: Shelf) {
    const cards = await readAll(shelf, [...new Set(ids)]);
    return { cards, result: { shown: cards.map(({ id, title }) => ({ id, title })) } };
  },
});

export const compareProducts = defineTool({
  name: "compare_products",
  description: "Read two to four products whole, and show them side by side under your reply.",
  input: z.object({ ids: z.array(productId).min(2).max(4).describe("Ids from search_products") }),
  output: z.object({ products: z.array(Described) }),
  async run({ ids }, shelf: Shelf) {
    const cards = await readAll(shelf, [...new Set(ids)]);
    return { cards, comparison: cards.length > 1, result: { products: cards.map(detail) } };
  },
});

async function readAll(shelf: Shelf, ids: string[]): Promise<Product[]> {
  const products = await shelf.read(ids);
  const unknown = ids.filter((id) => !products.some((product) => product.id === id));
  if (unknown.length > 0) {
    throw new ToolError(
      "TOOL_INVALID_PARAM",
      `No product has the id ${JSON.stringify(unknown[0])}. Use an id from search_products.`,
    );
  }
  return products;
}

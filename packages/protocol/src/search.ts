import { z } from "zod";
import { Product } from "./product.ts";

export const WordMatch = z.object({
  /** "labels" are the brand, categories, tags and options; "body" is the description and specs. */
  field: z.enum(["title", "labels", "body"]),
  /** The word as the product has it, in lower case. */
  text: z.string(),
  how: z.enum(["same", "spelling", "completion", "related"]),
});
export type WordMatch = z.infer<typeof WordMatch>;

/** A search's result, and what each step of the search made of it. Places count from 1. */
export const ExplainedResult = z.object({
  product: Product,
  /** It matches only part of the query, and the adviser is told so. */
  partial: z.boolean(),
  /** The query holds its SKU, its barcode or a name that only it has, which puts it first. */
  named: z.boolean(),
  /** The query's words that count, each with where the product has it. */
  words: z.array(z.object({ word: z.string(), matches: z.array(WordMatch) })),
  /** The wording that `words` are from, if a synonym gave it. */
  synonym: z.string().nullable(),
  keyword: z.object({ place: z.number(), score: z.number() }).nullable(),
  vectorPlace: z.number().nullable(),
  rerankScore: z.number().nullable(),
});
export type ExplainedResult = z.infer<typeof ExplainedResult>;

export const ExplainedSearch = z.object({
  results: z.array(ExplainedResult),
  /** Which optional services the server has. */
  services: z.object({ embedding: z.boolean(), rerank: z.boolean() }),
});
export type ExplainedSearch = z.infer<typeof ExplainedSearch>;

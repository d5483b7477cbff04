import { z } from "zod";
import type { Shelf } from "./shelf.ts";
import { defineTool } from "./tool.ts";

export const searchDocuments = defineTool({
  name: "search_documents",
  description: "Search the shop's own pages: shipping, returns, payment, FAQ and the like.",
  input: z.object({ query: z.string().trim().min(1).max(500).describe("A few keywords") }),
  output: z.object({
    passages: z.array(
      z.object({
        title: z.string(),
        url: z.string(),
        heading: z.string().optional(),
        text: z.string(),
      }),
    ),
  }),
  fallback: "Point the shopper to the shop's own pages, or offer a person.",
  async run({ query }, shelf: Shelf) {
    const found = await shelf.searchDocuments(query, 3);
    const passages = found.map(({ source, label, text }) => ({
      ...source,
      heading: label ?? undefined,
      text,
    }));
    return {
      result: { passages },
      passages: found.map(({ source, label, text }) => ({
        ...source,
        text: label ? `${label}\n${text}` : text,
      })),
    };
  },
});

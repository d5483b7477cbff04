import type { Card } from "@askshelf/protocol";
import { z } from "zod";
import { parseJson } from "../channels/parse-json.ts";
import { shortName } from "../offline/markdown.ts";
import type { Lookup } from "../tools/archive.ts";
import type { Step } from "../turn/turn.ts";

/** What the evaluator reads of a stored turn. */
export interface EndedTurn {
  question: string;
  /** Null if the turn failed. */
  reply: { text: string; cards: Card[] } | null;
  errorCode: string | null;
  /** The shopper stopped it, so its reply and its lookups may end early. */
  isStopped: boolean;
  steps: Step[];
  lookups: Lookup[];
  /** The actions that have ended in the case which it opened or joined. */
  actions?: { name: string; ok: boolean }[];
}

export interface Search {
  of: "products" | "documents";
  query: string;
  /** The titles of what it found. */
  found: string[];
}

const SearchArguments = z.object({
  query: z.string().trim(),
  category: z.string().nullish(),
  ids: z.array(z.string()).nullish(),
});
const Titles = z.array(z.object({ title: z.string() }).transform(({ title }) => title));
const SearchResult = z.union([z.object({ products: Titles }), z.object({ passages: Titles })]);

/** The searches that worked. One within given products looks for a fact, and is left out. */
export function searchesOf({ lookups }: EndedTurn): Search[] {
  return lookups.flatMap((lookup): Search[] => {
    if (lookup.name !== "search_products" && lookup.name !== "search_documents") return [];
    const given = SearchArguments.safeParse(parseJson(lookup.arguments)).data;
    const result = SearchResult.safeParse(lookup.result).data;
    if (!given || !result || given.ids?.length) return [];
    const query = given.query || (given.category ?? "");
    return "products" in result
      ? [{ of: "products", query, found: result.products }]
      : [{ of: "documents", query, found: result.passages }];
  });
}

export function readsProducts({ lookups }: EndedTurn): boolean {
  return lookups.some(({ name }) => name === "read_product" || name === "compare_products");
}

/** The catalog was searched, and no search or other lookup brought a product. */
export function foundNoProduct(turn: EndedTurn): boolean {
  const searches = searchesOf(turn).filter(({ of }) => of === "products");
  return (
    searches.length > 0 && searches.every(({ found }) => found.length === 0) && !readsProducts(turn)
  );
}

const QUOTED =
  /^ *[>|].*$|\[[^\]\n]*\]\([^)\n]*\)|https?:\/\/\S+|"[^"\n]*"|“[^”\n]*”|「[^」\n]*」/gm;

/** A reply without what it quotes: passages, tables, links and the names of its products. */
export function ownWordsOf({ reply }: EndedTurn): string {
  if (!reply) return "";
  return reply.cards
    .flatMap(({ title }) => [title, shortName(title)])
    .reduce((text, name) => text.replaceAll(name, " "), reply.text.replace(QUOTED, " "))
    .replaceAll("*", "");
}

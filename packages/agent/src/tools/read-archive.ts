import { z } from "zod";
import { estimateTokens, startOf } from "../context/tokens.ts";
import { holds, termsOf, wordsOf } from "../plain-text.ts";
import { quotablePartsOf } from "../profile/statements.ts";
import type { Archive, ArchivedTurn } from "./archive.ts";
import { defineTool, ToolError, type ToolOutput } from "./tool.ts";

const MOST_FOUND = 4;
/** A page fits beside a conversation even at the smallest usual limit. */
const PAGE_TOKENS = 1200;
const FOUND_TOKENS = 150;
const STALE = "Prices and stock in here may be out of date. Look a product up again to state them.";

export const readArchive = defineTool({
  name: "read_archive",
  description:
    "Read earlier turns of this conversation word for word, by keywords or by turn. " +
    "Use the language that they were written in.",
  input: z
    .object({
      query: z.string().trim().max(200).nullish(),
      turn: z.int().min(0).max(1e9).nullish().describe("Gives its tool results too"),
      page: z.int().min(0).nullish().describe("Of a long turn"),
    })
    .refine(({ query, turn }) => query || turn, "Give a query or a turn."),
  output: z.object({ turns: z.array(z.object({ turn: z.number() })) }),
  fallback: "Ask the shopper to say it again.",
  async run({ query, turn, page }, { archive }: { archive: Archive }) {
    if (!turn) return found(await archive.search(query ?? "", MOST_FOUND), query ?? "");
    const original = await archive.read(turn);
    if (!original) throw new ToolError("TOOL_INVALID_PARAM", `There is no earlier turn ${turn}.`);
    return paged(original, page || 1);
  },
});

type Output = ToolOutput<{ turns: { turn: number }[]; note?: string }>;

function found(originals: ArchivedTurn[], query: string): Output {
  const words = wordsOf(query);
  const matching = (text: string): string[] => {
    const scored = quotablePartsOf(text).map((part) => {
      const terms = termsOf(part);
      return { part, score: words.filter((word) => holds(terms, word)).length };
    });
    const best = Math.max(1, ...scored.map(({ score }) => score));
    return scored.filter(({ score }) => score === best).map(({ part }) => part);
  };
  /** Whole if it is short, and else the sentences that match. */
  const shown = (text: string, tokens: number): string => {
    if (estimateTokens(text) <= tokens) return text;
    const parts = matching(text).slice(0, 2);
    return `${parts.join(" … ") || startOf(text, tokens / 2)} … [cut; read this turn for all]`;
  };

  const turns = originals.map(({ turn, shopper, adviser, staff, lookups }, place) => {
    const tokens = place === 0 ? FOUND_TOKENS * 3 : FOUND_TOKENS;
    const inResults = lookups.some(({ result }) => matching(JSON.stringify(result)).length > 0);
    return {
      turn,
      shopper: shown(shopper, tokens),
      adviser: adviser && shown(adviser, tokens),
      staff: staff?.map((text) => shown(text, tokens)),
      alsoInToolResults: inResults || undefined,
    };
  });
  const note = turns.length > 0 ? STALE : undefined;
  return { result: { turns, note }, shopperTexts: originals.map(({ shopper }) => shopper) };
}

function paged(original: ArchivedTurn, page: number): Output {
  const { turn, shopper, adviser, staff = [], lookups } = original;
  const shopperTexts = [shopper];
  if (estimateTokens(original) <= PAGE_TOKENS) {
    return { result: { turns: [original], note: STALE }, shopperTexts };
  }
  let rest = [
    `Shopper: ${shopper}`,
    ...(adviser ? [`Adviser: ${adviser}`] : []),
    ...staff.map((text) => `Staff: ${text}`),
    ...lookups.map((one) => `${one.name}(${one.arguments}): ${JSON.stringify(one.result)}`),
  ].join("\n");
  const pages: string[] = [];
  while (rest) {
    pages.push(startOf(rest, PAGE_TOKENS));
    rest = rest.slice(pages.at(-1)?.length);
  }
  const text = pages[page - 1];
  if (!text) throw new ToolError("TOOL_INVALID_PARAM", `That turn has ${pages.length} pages.`);
  const part = { turn, page, pages: pages.length, text };
  return { result: { turns: [part], note: STALE }, shopperTexts };
}

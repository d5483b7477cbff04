import type { Brief } from "@askshelf/protocol";
import { isBareRequest } from "../person/bare-requests.ts";
import { sortSentences } from "./digest-by-rules.ts";
import type { Exchange } from "./exchange.ts";

const MOST_LINES = 3;

/** What a person taking over should know, in the shopper's own words. */
export function briefOf(exchanges: Exchange[]): Brief {
  const helped = exchanges.findLast(({ staff = [] }) => staff.length > 0)?.turn ?? 0;
  const sentences = exchanges.flatMap((exchange) =>
    sortSentences(exchange)
      .filter(({ text }) => !isBareRequest(text))
      .map((sentence) => ({ ...sentence, turn: exchange.turn })),
  );
  const under = (...headings: string[]): string[] => [
    ...new Set(
      sentences
        .filter(
          ({ heading, turn }) =>
            headings.includes(heading) && (heading !== "questions" || turn > helped),
        )
        .map(({ text }) => text),
    ),
  ];
  const [first, ...later] = under("needs", "decisions", "products");
  const open = under("questions").slice(-MOST_LINES);
  // With no sentence that states a need, the last thing asked is the best guess.
  const lastAsked = exchanges
    .filter(({ question }) => question)
    .slice(-1)
    .map(({ question }) => question.slice(0, 300).toWellFormed());
  return {
    wants: first ? [first, ...later.slice(1 - MOST_LINES)] : open.length > 0 ? [] : lastAsked,
    health: under("health").slice(-MOST_LINES),
    open,
  };
}

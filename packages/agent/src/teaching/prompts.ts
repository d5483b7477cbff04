import type { Rule } from "@askshelf/protocol";
import { clip, estimateTokens } from "../context/tokens.ts";
import type { Lesson } from "./lesson.ts";
import { withoutPrices } from "./prices.ts";

const EXAMPLE_TOKENS = 200;

export function guideText(rules: Pick<Rule, "text">[]): string {
  return rules.map(({ text }) => `- ${withoutPrices(text).replace(/\s+/g, " ")}`).join("\n");
}

export function guideTokens(rules: Pick<Rule, "text">[]): number {
  return rules.length > 0 ? estimateTokens(guideText(rules)) : 0;
}

/** The guide is in every input, so it may take only a small part of one. */
export function guideLimit(contextTokens: number): number {
  return Math.min(2000, Math.floor(contextTokens / 8));
}

export function examplesText(lessons: Lesson[]): string | undefined {
  if (lessons.length === 0) return undefined;
  const examples = lessons.map(({ question, reply, productIds }) =>
    JSON.stringify({
      question: clip(question, EXAMPLE_TOKENS / 2),
      reply: clip(withoutPrices(reply), EXAMPLE_TOKENS),
      productIds: productIds.length > 0 ? productIds : undefined,
    }),
  );
  const title =
    "[How the shop likes such questions answered. These are not this shopper's, and give no facts.]";
  return [title, ...examples].join("\n");
}

/** Said beside the shopper's question, to get a candidate. */
export function rewriteNote(reply: string, notes: string[]): string {
  return [
    `From the shop's operator, not the shopper. An earlier reply to this message was: ${JSON.stringify(reply)}`,
    ...notes.map((note) => `What was wrong: ${JSON.stringify(note)}`),
    "Write a better reply to the shopper, and say nothing of this note.",
  ].join("\n");
}

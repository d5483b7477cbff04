import { holds, termsOf, type Word, without, wordsOf } from "../../plain-text.ts";
import type { ProductSummary } from "../../tools/product-views.ts";
import type { Lookups } from "../lookups.ts";
import { BADLY } from "../question/ailment.ts";
import { topicOf } from "../question/read-question.ts";

/** A longer topic is a story, and most of its words name nothing. */
const MOST_WORDS = 3;

/** The words of a topic that the whole catalog lacks: "CBD", when "CBD oil" found only other oils. */
export function unknownWords(topic: string, best: ProductSummary, lookups: Lookups): string[] {
  const words = wordsOf(topic);
  if (words.length < 2 || words.length > MOST_WORDS) return [];
  const lacking = lackedBy(best, without(topic, BADLY)).filter(({ text }) =>
    /^\p{L}{2,40}$/u.test(text),
  );
  const results = lookups.search(...lacking.map(({ text }) => ({ query: text, limit: 1 })));
  return lacking.filter((_, place) => results[place]?.length === 0).map(({ text }) => text);
}

export function lackedBy(
  { title, brand, description, passages = [] }: ProductSummary,
  topic: string,
): Word[] {
  const terms = termsOf([title, brand, description, ...passages].join(" "));
  return wordsOf(topic).filter((word) => !holds(terms, word));
}

/** The thing without whom or what it is for: "a snowboard for a beginner", "送人的茶叶". */
export function bareThing(text: string, topic: string): string | undefined {
  const part = /^(.+) (?:for|with|that) /.exec(text)?.[1] ?? /的([^的,]+)$/u.exec(topic)?.[1];
  const kept = topicOf(part ?? "")
    .split(" ")
    .filter((word) => word && topic.includes(word))
    .join(" ");
  return kept && kept !== topic ? kept : undefined;
}

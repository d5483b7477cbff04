import type { Product, Variant } from "@askshelf/protocol";
import type { Span } from "../text/word-list.ts";
import { cached } from "./facts.ts";
import type { Sentence } from "./sentence.ts";
import { optionsOf, type Term, termsOf, termsOfLabel } from "./terms.ts";

const termsIn = cached(({ text, measures }: Sentence): Term[] => termsOf(text, measures));

/** The variants that the words around a claim single out, or else all of them. */
export function variantsAt(sentence: Sentence, span: Span, product: Product): Variant[] {
  const { variants } = product;
  if (variants.length === 1) return variants;
  const clause = sentence.clauses.at(span.start);
  const prices = sentence.measures.filter(({ dimension }) => dimension === "money");
  const from = prices.findLast(({ end }) => end <= span.start)?.end ?? 0;
  const to = prices.find(({ start }) => start >= span.end)?.start ?? clause.end;
  const windows = [
    { start: Math.max(from, clause.start), end: span.start },
    { start: span.end, end: Math.min(to, clause.end) },
    { start: from > 0 ? clause.start : 0, end: span.start },
  ];
  // "$10 for the small, $14 for the large" names each variant after its price.
  if (/^ ?(?:for|in|\(|的)/.test(sentence.text.slice(span.end, span.end + 5))) {
    windows.unshift(...windows.splice(1, 1));
  }
  for (const { start, end } of windows) {
    const near = termsIn(sentence).filter((term) => term.start >= start && term.end <= end);
    const said = new Set(near.map(({ text }) => text));
    const scores = variants.map((variant) => scoreOf(optionsOf(variant), said));
    const best = Math.max(...scores);
    const chosen = variants.filter((_, place) => scores[place] === best);
    if (chosen.length < variants.length) return chosen;
  }
  return variants;
}

export function variantsNamed(sentence: Sentence, product: Product): Variant[] {
  return namedBy(termsIn(sentence), product);
}

/** The variants that the sentence before, or else the shopper's question, was about. */
export function variantsInMind({ discourse }: Sentence, product: Product): Variant[] {
  const named = [discourse.previous, discourse.question].map((text) =>
    namedBy(termsOfLabel(text), product),
  );
  return named.find((some) => some.length > 0) ?? product.variants;
}

/** The variants that the terms spell in full, but not "Large" for "Extra Large". */
function namedBy(terms: Term[], { variants }: Product): Variant[] {
  const said = new Set(terms.map(({ text }) => text));
  const named = variants.filter((variant) => {
    const option = optionsOf(variant);
    return option.length > 0 && option.every((term) => said.has(term));
  });
  const isPartOf = (part: string[], whole: string[]): boolean =>
    part.length < whole.length && part.every((term) => whole.includes(term));
  return named.filter((one) => !named.some((other) => isPartOf(optionsOf(one), optionsOf(other))));
}

function scoreOf(option: string[], said: Set<string>): number {
  const found = option.filter((term) => said.has(term)).length;
  // "Large" is the variant Large rather than Extra Large.
  return found > 0 && found === option.length ? found + 0.5 : found;
}

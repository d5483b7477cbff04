import type { Locale, Product, Spec } from "@askshelf/protocol";

const QUESTIONS = {
  dosage: { en: "How do I use it?", zh: "怎么用？" },
  ingredients: { en: "What are the ingredients?", zh: "有哪些成分？" },
  first: { en: "Tell me more about the first one", zh: "介绍一下第一款" },
  compare: { en: "Compare the first two", zh: "对比一下前两款" },
  cheaper: { en: "Anything cheaper?", zh: "有更便宜的吗？" },
};

/** Follow-ups that the cards' own facts can answer, less those that the shopper has just asked. */
export function suggestionsFor(
  reply: { cards: Product[]; comparison: boolean },
  asked: string[],
  locale: Locale,
): string[] {
  const [first, second] = reply.cards;
  if (!first) return [];
  const has = (kind: Spec["kind"]): boolean => first.specs.some((spec) => spec.kind === kind);
  const fitting = [
    !second && has("dosage") && QUESTIONS.dosage,
    !second && has("ingredients") && QUESTIONS.ingredients,
    second && !reply.comparison && QUESTIONS.compare,
    second && QUESTIONS.first,
    first.variants.some(({ price }) => price) && QUESTIONS.cheaper,
  ];
  return fitting
    .flatMap((question) => (question ? question[locale] : []))
    .filter((text) => !asked.includes(text));
}

import type { Locale, Product } from "@askshelf/protocol";

const TEXTS: Record<Locale, { withCards: string; withoutCards: string }> = {
  en: {
    withCards:
      "I could not confirm that in the shop's catalog. The cards show what it does say. " +
      "For anything more, you can ask for a person.",
    withoutCards: "I could not confirm that from the shop's information. You can ask for a person.",
  },
  zh: {
    withCards:
      "这一点我没能在本店的商品资料中核实。下面的卡片是资料里的原始信息，如需了解更多，可以联系人工客服。",
    withoutCards: "这一点我没能在本店的资料中核实，您可以联系人工客服。",
  },
};

/** Said in place of a reply that the fact check would not let through. */
export function plainFacts(cards: Product[], locale: Locale): string {
  return cards.length > 0 ? TEXTS[locale].withCards : TEXTS[locale].withoutCards;
}

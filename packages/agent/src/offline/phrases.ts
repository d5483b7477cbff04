import type { Locale } from "@askshelf/protocol";

export interface Phrases {
  greeting: string;
  thanks: string;
  nothingFound: string;
  lookupFailed: string;
  found(count: number): string;
  priced(price: string): string;
  pricedFrom(price: string): string;
  soldOut: string;
  readCautions: string;
}

export const PHRASES: Record<Locale, Phrases> = {
  en: {
    greeting: "Hello! Tell me what you are looking for, and I will search the shop's catalog.",
    thanks: "You're welcome. Ask any time.",
    nothingFound:
      "I found nothing in the shop's catalog for that. " +
      "Try a product name, an ingredient or what you need it for.",
    lookupFailed: "I could not search the catalog just now. Please try again.",
    found: (count) =>
      count === 1
        ? "This is the closest match in the shop's catalog:"
        : "These are the closest matches in the shop's catalog:",
    priced: (price) => `, ${price}`,
    pricedFrom: (price) => `, from ${price}`,
    soldOut: " (sold out)",
    readCautions: "Please read the cautions before you buy.",
  },
  zh: {
    greeting: "您好！请告诉我您想找什么，我来查一查本店的商品。",
    thanks: "不客气，有需要随时问我。",
    nothingFound: "本店的商品里没有找到相关内容。可以换个商品名称、成分或用途再试试。",
    lookupFailed: "暂时查不了商品，请稍后再试。",
    found: (count) => (count === 1 ? "本店最接近的是这一款：" : "本店最接近的是这几款："),
    priced: (price) => `，${price}`,
    pricedFrom: (price) => `，${price} 起`,
    soldOut: "（已售罄）",
    readCautions: "购买前请先阅读注意事项。",
  },
};

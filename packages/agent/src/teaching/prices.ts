import type { Product, Variant } from "@askshelf/protocol";
import type { Lesson } from "./lesson.ts";

const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const CODES = Intl.supportedValuesOf("currency").join("|");
const BEFORE = String.raw`(?:\p{Sc}|\b(?:${CODES}|Rs\.?)) ?`;
const AFTER = String.raw` ?(?:\p{Sc}|[美欧]?元|块钱?|(?:${CODES}|dollars?|euros?|yuan|rupees?|bucks)\b)`;
const AMOUNT = new RegExp(`(?<=${BEFORE})${NUMBER}|(?<![\\d.,])${NUMBER}(?=${AFTER})`, "gu");
const MONEY = new RegExp(`${BEFORE}${NUMBER}|${NUMBER}${AFTER}`, "gu");

const numberIn = (amount: string): number => Number(amount.replaceAll(",", ""));
const keyOf = ({ sku, title }: Variant): string => sku ?? title ?? "";

/** Ties each amount in a reply to the one variant whose price it is, so that it can follow it. */
export function linkPrices(reply: string, products: Product[]): Lesson["prices"] {
  const amounts = new Set(reply.match(AMOUNT)?.map(numberIn));
  return [...amounts].flatMap((amount) => {
    const priced = products.flatMap(({ id, variants }) => {
      const variant = variants.find(({ price }) => price && Number(price.amount) === amount);
      return variant ? [{ amount, productId: id, variant: keyOf(variant) }] : [];
    });
    return priced.length === 1 ? priced : [];
  });
}

/** An amount that cannot be brought up to date stays, for the fact check to judge. */
export function replyAtTodaysPrices({ reply, prices }: Lesson, products: Product[]): string {
  return reply.replace(AMOUNT, (written) => {
    const link = prices.find(({ amount }) => amount === numberIn(written));
    const product = products.find(({ id }) => id === link?.productId);
    const today = product?.variants.find((variant) => keyOf(variant) === link?.variant)?.price;
    return today && Number(today.amount) !== link?.amount ? today.amount : written;
  });
}

/** For text that a model reads at every turn, long after it was written. */
export function withoutPrices(text: string): string {
  return text.replace(MONEY, "[amount: look it up]");
}

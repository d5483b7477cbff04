import { holds, termsOf, wordsOf } from "../../plain-text.ts";
import type { ProductDetail } from "../../tools/product-views.ts";
import { escapeMarkdown, paragraphs } from "../markdown.ts";
import { describePrice, formatPrice } from "../prices.ts";
import { isColour } from "../question/colours.ts";
import * as cues from "../question/cues.ts";
import type { Situation } from "../situation.ts";

const MOST_OPTIONS = 6;

/** The price of each option, or of those that the question names, such as "XL". */
export function describeOptions(
  product: ProductDetail,
  name: string,
  { question, phrases, locale }: Situation,
): string {
  const { variants } = product;
  const hasOnePrice = new Set(variants.map(({ price }) => price)).size === 1;
  if (variants.length === 1 || (hasOnePrice && cues.PRICE.test(question.text))) {
    return phrases.named(name, describePrice(product, locale));
  }

  const words = wordsOf(question.topic).filter((word) => !holds(termsOf(product.title), word));
  const inQuestion = termsOf(question.text);
  const named = variants.filter(({ title = "" }) =>
    words.length > 0
      ? words.every((word) => holds(termsOf(title), word))
      : title.split(/ ?\/ ?/).some((option) => option && inQuestion.includes(termsOf(option))),
  );
  const options = named.length > 0 ? named : variants;
  const lines = options.slice(0, MOST_OPTIONS).map(({ title, sku, price, soldOut }) => {
    const option = phrases.named(escapeMarkdown(title ?? sku ?? ""), formatPrice(price, locale));
    return `- ${option}${soldOut ? phrases.soldOut : ""}`;
  });
  return paragraphs(
    named.length === 0 && isColour(question.topic) && phrases.noSuchOption,
    phrases.named(name, "").trim(),
    lines.join("\n"),
    options.length > MOST_OPTIONS && phrases.seeCard,
  );
}

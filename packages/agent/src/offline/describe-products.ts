import type { Locale } from "@askshelf/protocol";
import type { ProductSummary } from "../tools/product-views.ts";
import { PHRASES } from "./phrases.ts";

export function describeProducts(products: ProductSummary[], locale: Locale): string {
  const phrases = PHRASES[locale];
  const lines = products.map(
    (product) =>
      `- **${escapeMarkdown(product.title)}**${describePrice(product, locale)}` +
      (product.soldOut ? phrases.soldOut : ""),
  );
  const cautions = products.some((product) => product.cautions) ? [phrases.readCautions] : [];
  return [phrases.found(products.length), lines.join("\n"), ...cautions].join("\n\n");
}

function describePrice(
  { variants, moreVariants, soldOut }: ProductSummary,
  locale: Locale,
): string {
  // The cheapest variant may be one that the summary leaves out. The card has them all.
  if (moreVariants) return "";
  const offered = variants.filter((variant) => soldOut || !variant.soldOut);
  const prices = [...new Set(offered.map(({ price }) => price))];
  const [lowest] = prices.toSorted((a, b) => Number.parseFloat(a) - Number.parseFloat(b));
  if (!lowest || prices.includes("unknown")) return "";

  const [amount = "", currency] = lowest.split(" ");
  const digits = amount.split(".")[1]?.length ?? 0;
  const format = new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const price = format.format(amount as Intl.StringNumericLiteral);
  return prices.length > 1 ? PHRASES[locale].pricedFrom(price) : PHRASES[locale].priced(price);
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]]/g, "\\$&");
}

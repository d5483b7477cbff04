import type { Locale } from "@askshelf/protocol";
import type { ProductSummary, VariantView } from "../tools/product-views.ts";
import { PHRASES } from "./phrases.ts";

/** Those with a price that can be bought, cheapest first. */
function offersOf({ variants, soldOut }: ProductSummary): VariantView[] {
  return variants
    .filter((variant) => variant.price !== "unknown" && (soldOut || !variant.soldOut))
    .sort((a, b) => Number.parseFloat(a.price) - Number.parseFloat(b.price));
}

/** An unknown price is infinite: it fits no budget and is never the lowest. */
export function lowestPrice(product: ProductSummary): number {
  return Number.parseFloat(offersOf(product)[0]?.price ?? "Infinity");
}

export function cheapestFirst<Item extends ProductSummary>(products: Item[]): Item[] {
  return products.toSorted((a, b) => lowestPrice(a) - lowestPrice(b));
}

export function currencyOf(product: ProductSummary): string | undefined {
  return offersOf(product)[0]?.price.split(" ")[1];
}

/** Such as "from $19.00". */
export function describePrice(product: ProductSummary, locale: Locale): string {
  const phrases = PHRASES[locale];
  const prices = [...new Set(offersOf(product).map(({ price }) => price))];
  if (!prices[0]) return phrases.noPrice;
  const price = formatPrice(prices[0], locale);
  return (
    (prices.length > 1 ? phrases.from(price) : price) + (product.soldOut ? phrases.soldOut : "")
  );
}

export function formatPrice(price: string, locale: Locale): string {
  if (price === "unknown") return PHRASES[locale].noPrice;
  const [amount = "", currency] = price.split(" ");
  const digits = amount.split(".")[1]?.length ?? 0;
  const format = new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return format.format(amount as Intl.StringNumericLiteral);
}

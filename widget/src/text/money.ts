import type { Locale, Money } from "@askshelf/sdk";

/** Keeps the catalog's own digits, so that a price is never rounded. */
export function formatMoney({ amount, currency }: Money, locale: Locale): string {
  const digits = amount.split(".")[1]?.length ?? 0;
  return Number(amount).toLocaleString(locale, {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

import type { Money, Variant } from "@askshelf/protocol";
import { formatAmount } from "../values/amount.ts";
import { usualDigits } from "../values/currency.ts";
import type { Source, VariantDraft } from "./draft.ts";
import type { Price, PriceCell, PriceReader } from "./price-reader.ts";

const PRICE_FIELDS = ["price", "salePrice", "compareAt"] as const;
type PriceField = (typeof PRICE_FIELDS)[number];

export function observePrices(variant: VariantDraft, reader: PriceReader, source: Source): void {
  for (const field of PRICE_FIELDS) {
    const cell = priceCell(variant, field, source);
    if (cell) reader.observe(cell);
  }
}

function priceCell(
  variant: VariantDraft,
  field: PriceField,
  { columns }: Source,
): PriceCell | undefined {
  const [column] = columns.of(field);
  const text = variant[field];
  if (!column || !text) return undefined;
  const currency = variant.currency || column.currency;
  return { text, line: variant.line, header: column.header, currency };
}

/** What a shopper pays today, and the earlier price if that was higher. */
export function variantPrices(
  variant: VariantDraft,
  reader: PriceReader,
  source: Source,
): Pick<Variant, "price" | "regularPrice"> {
  const read = (field: PriceField): Price | undefined => {
    const cell = priceCell(variant, field, source);
    if (!cell) return undefined;
    const price = reader.read(cell);
    if (typeof price === "object") return price;
    // Zero or a dash is how many exports say "no sale".
    if (field === "price" || (price === "unreadable" && cell.text !== "-")) {
      const problem = price === "zero" ? "is 0" : "is not a single amount";
      source.warnings.add(cell.line, `"${cell.header}" ${problem}, so it is treated as unknown.`);
    }
    return undefined;
  };
  const [usual, sale, compareAt] = [read("price"), read("salePrice"), read("compareAt")];
  const price = sale && (!usual || isHigher(usual, sale)) ? sale : usual;
  if (!price) return { price: null, regularPrice: null };
  const regular = [usual, compareAt].find((other) => other && isHigher(other, price));
  return { price: toMoney(price), regularPrice: regular ? toMoney(regular) : null };
}

function isHigher(one: Price, other: Price): boolean {
  return one.currency === other.currency && one.millionths > other.millionths;
}

function toMoney({ millionths, currency }: Price): Money {
  return { amount: formatAmount(millionths, usualDigits(currency)), currency };
}

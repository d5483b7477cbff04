import type { CatalogVariant } from "../catalog-product.ts";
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
  const column = columns.of(field)[0] ?? columns.of("price")[0];
  const text = variant[field];
  if (!column || !text) return undefined;
  const currency = variant.currency || column.currency;
  return { text, line: variant.line, header: column.header, currency };
}

/** The price, the earlier price if that was higher, and a sale that has dates. */
export function variantPrices(
  variant: VariantDraft,
  reader: PriceReader,
  source: Source,
): Pick<CatalogVariant, "price" | "regularPrice" | "sale"> {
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
  const toMoney = ({ millionths, currency }: Price) =>
    source.shared.money(currency)(formatAmount(millionths, usualDigits(currency)));
  const offer = (price: Price | undefined, ...earlier: (Price | undefined)[]) => {
    const regular = price && earlier.find((other) => other && isHigher(other, price));
    return {
      price: price ? toMoney(price) : null,
      regularPrice: regular ? toMoney(regular) : null,
      sale: null,
    };
  };

  // With no column for a sale price, the dates are those of the price below the earlier one.
  const hasSaleColumn = source.columns.of("salePrice").length > 0 || variant.salePrice;
  const [full, reduced] =
    hasSaleColumn || !variant.saleDates || !compareAt ? [usual, sale] : [compareAt, usual];
  if (!reduced || (full && !isHigher(full, reduced))) return offer(usual, compareAt);
  if (!variant.saleDates) return offer(reduced, full, compareAt);
  const dates = source.saleDates.read(variant.saleDates, variant.line);
  return { ...offer(full, compareAt), sale: dates && { price: toMoney(reduced), ...dates } };
}

function isHigher(one: Price, other: Price): boolean {
  return one.currency === other.currency && one.millionths > other.millionths;
}

import { setImmediate } from "node:timers/promises";
import { type Money, Spec } from "@askshelf/protocol";
import { z } from "zod";
import { CatalogError } from "../catalog-error.ts";
import type { CatalogProduct, CatalogVariant } from "../catalog-product.ts";
import type { Input } from "../input/input.ts";
import { checkProductSize, checkVariantCount, MAX_ID_LENGTH } from "../limits.ts";
import { drain } from "../table.ts";
import { formatAmount, readAmount } from "../values/amount.ts";
import { currenciesNamed, usualDigits } from "../values/currency.ts";
import { readSaleDate } from "../values/dates.ts";
import { readLink } from "../values/links.ts";
import { storable } from "../values/text.ts";
import { type OwnRecord, unknownKeys } from "./askshelf-shape.ts";

const orNull = <T extends z.ZodType>(type: T) => type.nullable().default(null);
const listOf = <T extends z.ZodType>(type: T) =>
  z
    .array(type)
    .nullish()
    .transform((list) => list ?? []);
const Text = z.string().transform(storable);
const Code = z
  .union([z.string(), z.number()], "expected text")
  .transform((code) => storable(String(code)));
const Name = Code.refine((name) => name.trim() !== "", "it is empty");

const Price = z
  .object({
    amount: Code.refine(
      (amount) => /^\d{1,30}(?:\.\d+)?$/.test(amount),
      'expected an amount such as "12.50"',
    ),
    currency: z
      .string()
      .toUpperCase()
      .refine((code) => currenciesNamed(code)[0] === code, "expected a code such as USD"),
  })
  .transform(({ amount, currency }): Money | null => {
    const millionths = readAmount(amount, ".");
    return millionths
      ? { amount: formatAmount(millionths, usualDigits(currency)), currency }
      : null;
  });

const SaleDate = (end: "from" | "until") =>
  z
    .string()
    .refine((date) => readSaleDate(date, end).length === 1, "expected a date such as 2030-01-31")
    .transform((date) => readSaleDate(date, end)[0] ?? null);

const Variant = z.object({
  sku: orNull(Code),
  title: orNull(Code),
  price: orNull(Price),
  regularPrice: orNull(Price),
  soldOut: z.boolean().optional(),
  barcode: orNull(Code),
  sale: orNull(
    z.object({ price: Price, from: orNull(SaleDate("from")), until: orNull(SaleDate("until")) }),
  ),
});

const Product = z.object({
  id: Name.refine((id) => id.length <= MAX_ID_LENGTH, `it is over ${MAX_ID_LENGTH} characters`),
  title: Name,
  published: z.boolean().default(true),
  url: orNull(Text),
  image: orNull(Text),
  brand: orNull(Text),
  categories: listOf(Text),
  description: orNull(Text).transform((text) => text ?? ""),
  specs: listOf(Spec.extend({ name: Text, value: Code })),
  cautions: listOf(Text),
  keywords: listOf(Text),
  soldOut: z.boolean().default(false),
  variants: listOf(Variant),
});

/** Askshelf's own export. Its text is final, so it is checked but never interpreted again. */
export async function readOwnExport(
  records: OwnRecord[],
  { name, warnings }: Input,
  site: string | null,
) {
  const products = new Map<string, CatalogProduct>();
  const privateColumns = new Set<string>();
  let variantCount = 0;
  for (const { record, line } of drain(records)) {
    const invalid = (problem: string) =>
      new CatalogError(
        "invalid_product",
        `Product ${products.size + 1}, on line ${line} of ${name}, ${problem}.`,
      );
    const { data, error } = Product.safeParse(record);
    if (!data)
      throw invalid(
        `has a wrong "${error.issues[0]?.path.join(".")}": ${error.issues[0]?.message}`,
      );
    if (products.has(data.id)) throw invalid("has the id of an earlier one; give each its own");
    for (const key of unknownKeys(record)) privateColumns.add(key);

    const { soldOut, ...product } = data;
    const variants = data.variants.length > 0 ? data.variants : [Variant.parse({})];
    variantCount += variants.length;
    checkVariantCount(variantCount, name);
    checkProductSize({ line, variants, facts: data.specs }, name);
    const link = (key: "url" | "image") => {
      const address = readLink(data[key] ?? "", site);
      if (data[key] && !address)
        warnings.add(line, `"${key}" is not a web address, and was left out.`);
      return address;
    };
    products.set(data.id, {
      ...product,
      url: link("url"),
      image: link("image"),
      variants: variants.map((variant) => finishVariant(variant, soldOut)),
    });
    if (products.size % 1000 === 0) await setImmediate();
  }
  return {
    format: "Askshelf export",
    products: [...products.values()],
    privateColumns: [...privateColumns],
  };
}

function finishVariant(
  variant: z.infer<typeof Variant>,
  isProductSoldOut: boolean,
): CatalogVariant {
  const { sku, title, price, regularPrice, soldOut = isProductSoldOut, barcode, sale } = variant;
  const isReduced = sale?.price && (!price || isHigher(price, sale.price));
  return {
    sku,
    title,
    price,
    regularPrice: price && regularPrice && isHigher(regularPrice, price) ? regularPrice : null,
    soldOut,
    barcode,
    sale: sale?.price && isReduced ? { ...sale, price: sale.price } : null,
  };
}

function isHigher(one: Money, other: Money): boolean {
  return one.currency === other.currency && Number(one.amount) > Number(other.amount);
}

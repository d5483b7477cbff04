import { type Money, Spec } from "@askshelf/protocol";
import { z } from "zod";
import { MAX_ID_LENGTH } from "../limits.ts";
import { formatAmount, readAmount } from "../values/amount.ts";
import { currenciesNamed, usualDigits } from "../values/currency.ts";
import { readSaleDate } from "../values/dates.ts";
import { storable } from "../values/text.ts";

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

export const OwnVariant = z.object({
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

export type OwnVariant = z.infer<typeof OwnVariant>;

export const OwnProduct = z.object({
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
  variants: listOf(OwnVariant),
});

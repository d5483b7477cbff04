import { z } from "zod";

export const Money = z.object({
  /** Exact decimal text with at least the currency's usual digits, such as "12.50". */
  amount: z.string(),
  /** ISO 4217 code. */
  currency: z.string(),
});
export type Money = z.infer<typeof Money>;

export const Variant = z.object({
  sku: z.string().nullable(),
  /** The options, such as "Large / Blue". Null when the product has none. */
  title: z.string().nullable(),
  /** What a shopper pays today. Null is unknown, never free. */
  price: Money.nullable(),
  /** The earlier price, only when it is higher than `price`. */
  regularPrice: Money.nullable(),
  /** The catalog marks it as sold out. False is no promise of stock. */
  soldOut: z.boolean(),
});
export type Variant = z.infer<typeof Variant>;

export const Spec = z.object({
  /** The shop's own label. */
  name: z.string(),
  value: z.string(),
  /** Set when the meaning is known, so that clients can translate the label and rank it. */
  kind: z.enum(["ingredients", "dosage", "allergens", "audience"]).optional(),
});
export type Spec = z.infer<typeof Spec>;

export const Product = z.object({
  /** Unique in its shop, and the same from one import to the next. */
  id: z.string(),
  title: z.string(),
  published: z.boolean(),
  /** A complete http(s) address. */
  url: z.string().nullable(),
  /** A complete http(s) address. */
  image: z.string().nullable(),
  brand: z.string().nullable(),
  /** Each is a path from broad to narrow, joined by " > ". */
  categories: z.array(z.string()),
  /** Plain text. */
  description: z.string(),
  specs: z.array(Spec),
  cautions: z.array(z.string()),
  /** Every variant is sold out. */
  soldOut: z.boolean(),
  /** Askshelf takes no orders; a card links to the shop's own page. */
  purchasable: z.literal(false),
  /** At least one. */
  variants: z.array(Variant),
});
export type Product = z.infer<typeof Product>;

/** What code found on comparing a listing with the shopper's allergies, pregnancy or medicines. */
export const Warning = z.object({
  /** "unknown": the listing does not say, which is not the same as safe. */
  level: z.enum(["conflict", "unknown"]),
  /** In the shopper's language. Always show it. */
  text: z.string(),
});
export type Warning = z.infer<typeof Warning>;

export const Card = Product.extend({ warnings: z.array(Warning).optional() });
export type Card = z.infer<typeof Card>;

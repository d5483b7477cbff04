import { z } from "zod";

export const Locale = z.enum(["en", "zh"]);
export type Locale = z.infer<typeof Locale>;

const label = z.string().trim().min(1).max(200);

/** What an owner can set for the widget. */
export const ShopSettings = z.strictObject({
  name: label.optional(),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "must be a colour such as #1f6f54")
    .optional(),
  avatar: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional(),
  /** Replacements for the widget's own texts, by their keys. */
  strings: z.partialRecord(Locale, z.record(z.string().max(50), z.string().max(500))).optional(),
  welcome: z.partialRecord(Locale, z.string().trim().min(1).max(1000)).optional(),
  categories: z.partialRecord(Locale, z.array(label).max(12)).optional(),
  examples: z.partialRecord(Locale, z.array(label).max(6)).optional(),
});
export type ShopSettings = z.infer<typeof ShopSettings>;

/** `GET /v1/shops/:shop?locale=`: what a chat shows before the first question. */
export const ShopInfo = z.object({
  id: z.string(),
  name: z.string(),
  /** The language of the texts here: the one asked for, else the shop's own. */
  locale: Locale,
  color: z.string().nullable(),
  avatar: z.string().nullable(),
  strings: z.record(z.string(), z.string()),
  welcome: z.string().nullable(),
  categories: z.array(z.string()),
  examples: z.array(z.string()),
  /** No model is configured, so rules answer from the catalog. */
  offline: z.boolean(),
  maxMessageLength: z.number(),
});
export type ShopInfo = z.infer<typeof ShopInfo>;

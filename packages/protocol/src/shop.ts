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

export const SHOP_ID = /^[a-z0-9][a-z0-9_-]{0,62}$/;

const WebAddress = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (text) => /^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text),
    "must be a whole address such as https://shop.example",
  );

const Origin = WebAddress.transform((text) => new URL(text).origin);

/** `PATCH /v1/staff/shops/:shop`. */
export const ShopChange = z
  .strictObject({
    /** Whose pages may show the chat. Of an address, only the origin is kept. */
    origins: z
      .array(Origin)
      .max(50)
      .transform((origins) => [...new Set(origins)]),
    /** Completes relative links. */
    site: WebAddress.transform((text) => new URL(text).href),
    /** For files that name none. */
    currency: z
      .string()
      .toUpperCase()
      .refine(
        (code) => Intl.supportedValuesOf("currency").includes(code),
        "must be an ISO code such as USD or CNY",
      )
      .nullable(),
    locale: Locale,
    settings: ShopSettings,
  })
  .partial();
export type ShopChange = z.infer<typeof ShopChange>;

/** `POST /v1/staff/shops`. `site` defaults to the first origin. */
export const NewShop = ShopChange.omit({ settings: true }).extend({
  id: z.string().regex(SHOP_ID, "must be up to 63 lower-case letters, digits, - and _"),
  name: label.optional(),
  origins: ShopChange.shape.origins
    .unwrap()
    .refine(({ length }) => length > 0, "must not be empty"),
});
export type NewShop = z.infer<typeof NewShop>;

/** `GET /v1/staff/shops/:shop`. */
export const ShopDetails = z.object({
  id: z.string(),
  origins: z.array(z.string()),
  site: z.string(),
  currency: z.string().nullable(),
  locale: Locale,
  settings: ShopSettings,
  /** The server's address for the script tag, if its settings give one. */
  publicUrl: z.string().nullable(),
  /** The published ones. */
  products: z.number(),
  hasConversations: z.boolean(),
  /** The listed origins on which a chat has been opened, and when last, to the minute. */
  installs: z.array(z.object({ origin: z.string(), seenAt: z.string() })),
});
export type ShopDetails = z.infer<typeof ShopDetails>;

import type { Locale } from "@askshelf/protocol";
import type { Price } from "../catalog/types.ts";
import type { words } from "./en.ts";

/** The shop in one language. Each edition is a shop of its own to Askshelf. */
export interface Edition {
  locale: Locale;
  lang: string;
  languageName: string;
  shopId: string;
  /** Where its pages live, relative to the site's root. */
  prefix: string;
  currency: keyof Price;
  brand: string;
  welcome: string;
  examples: string[];
  words: typeof words;
}

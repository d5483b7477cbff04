import type { Locale } from "@askshelf/protocol";
import type { Look } from "../pictures/packshot.tsx";

export type Localized<T = string> = Record<Locale, T>;

export interface Price {
  USD: number;
  CNY: number;
}

export interface Variant extends Localized {
  price: Price;
  /** The price before a sale. */
  was?: Price;
  soldOut?: boolean;
}

export interface ProductText {
  name: string;
  description: string;
  ingredients: string;
  dosage: string;
  allergens: string;
  suitableFor: string;
  cautions: string;
  /** What a shopper might be looking for, in their words. The first three are shown. */
  needs: string[];
}

export interface Product extends Localized<ProductText> {
  id: string;
  slug: string;
  look: Look;
  variants: [Variant, ...Variant[]];
  /** Shown on the home page. */
  featured?: boolean;
  /** In the catalog files, but without a page. */
  unpublished?: boolean;
}

export interface Category {
  slug: string;
  name: Localized;
  intro: Localized;
  /** The slug of the product pictured for it on the home page. */
  cover: string;
  products: Product[];
}

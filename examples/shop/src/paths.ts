import type { Category, Product } from "./catalog/types.ts";
import type { Edition } from "./editions/index.ts";

/** Where the Askshelf server mounts the site. */
export const base = "/demo/";

/** Paths within an edition. They are the same in both, which is all the language switch needs. */
export const paths = {
  home: "",
  allProducts: "products/",
  heroPicture: "pictures/hero.svg",
  category: (category: Category): string => `categories/${category.slug}/`,
  product: (product: Product): string => `products/${product.slug}/`,
  picture: (product: Product): string => `pictures/products/${product.slug}.svg`,
  policy: (slug: string): string => `policies/${slug}/`,
};

export function href(edition: Edition, path: string): string {
  return base + edition.prefix + path;
}

import { beauty } from "./beauty.ts";
import { digestion } from "./digestion.ts";
import { heartJoints } from "./heart-joints.ts";
import { kids } from "./kids.ts";
import { sleep } from "./sleep.ts";
import { sport } from "./sport.ts";
import { teas } from "./teas.ts";
import type { Category, Product } from "./types.ts";
import { vitamins } from "./vitamins.ts";

export const categories: Category[] = [
  sleep,
  vitamins,
  digestion,
  heartJoints,
  sport,
  beauty,
  teas,
  kids,
];

export const allProducts: Product[] = categories.flatMap((category) => category.products);

export function published(products: Product[]): Product[] {
  return products.filter((product) => !product.unpublished);
}

export function productBySlug(slug: string): Product {
  const product = allProducts.find((candidate) => candidate.slug === slug);
  if (!product) throw new Error(`No product has the slug "${slug}".`);
  return product;
}

export function sku(product: Product, variantIndex: number): string {
  return `${product.id}-${variantIndex + 1}`;
}

import type { Product } from "@askshelf/protocol";
import { MAX_CARDS } from "../tools/product-tools.ts";

/**
 * The products that a reply names by title or SKU, in its order.
 * Models often recommend a product and forget to ask for its card.
 */
export function productsNamedIn(reply: string, lookedUp: Product[]): Product[] {
  const text = reply.toLowerCase();
  const products = [...new Map(lookedUp.map((product) => [product.id, product])).values()];
  const names = products.map(namesOf);
  const isUnique = (name: string): boolean =>
    names.filter((own) => own.some((other) => other.includes(name))).length === 1;

  return products
    .map((product, index) => {
      const title = product.title.toLowerCase();
      const telling = (names[index] ?? []).filter((name) => name === title || isUnique(name));
      const places = telling.map((name) => text.indexOf(name)).filter((place) => place >= 0);
      return { product, place: Math.min(...places) };
    })
    .filter(({ place }) => Number.isFinite(place))
    .sort((a, b) => a.place - b.place)
    .slice(0, MAX_CARDS)
    .map(({ product }) => product);
}

function namesOf({ title, variants }: Product): string[] {
  // Shops append selling points to the name: "Zinc – For Immunity | 60 tablets".
  const shortTitle = title.split(/\s[|–—-]\s|｜/)[0] ?? title;
  // A SKU of digits alone could be any number in the reply.
  const skus = variants.flatMap(({ sku }) => (sku && /\d/.test(sku) && /\D/.test(sku) ? sku : []));
  return [title, shortTitle, ...skus].map((name) => name.toLowerCase());
}

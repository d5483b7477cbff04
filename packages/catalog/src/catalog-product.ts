import type { Money, Product, Variant } from "@askshelf/protocol";

/** A reduced price. Both ends are ISO instants; `until` is the first instant without it. */
export interface Sale {
  price: Money;
  from: string | null;
  until: string | null;
}

export interface CatalogVariant extends Variant {
  barcode: string | null;
  /** Only a sale with dates. One without dates is already in `price`. */
  sale: Sale | null;
}

/** A product as it is stored. It holds nothing from a private column. */
export interface CatalogProduct extends Omit<Product, "purchasable" | "soldOut" | "variants"> {
  /** Tags and SEO fields. They help search, and are never shown or given to a model. */
  keywords: string[];
  variants: CatalogVariant[];
}

/** The product as shoppers and models may see it, at the prices of the given moment. */
export function presentProduct(product: CatalogProduct, now: Date): Product {
  const { keywords: _, variants, ...facts } = product;
  return {
    ...facts,
    soldOut: variants.every((variant) => variant.soldOut),
    purchasable: false,
    variants: variants.map((variant) => presentVariant(variant, now)),
  };
}

/** What a shopper pays at the given moment. */
export function priceAt(offer: Pick<CatalogVariant, "price" | "sale">, now: Date): Money | null {
  return offer.sale && isRunning(offer.sale, now) ? offer.sale.price : offer.price;
}

function presentVariant(variant: CatalogVariant, now: Date): Variant {
  const { sku, title, price, regularPrice, soldOut, sale } = variant;
  return sale && isRunning(sale, now)
    ? { sku, title, price: sale.price, regularPrice: regularPrice ?? price, soldOut }
    : { sku, title, price, regularPrice, soldOut };
}

function isRunning({ from, until }: Sale, now: Date): boolean {
  return (!from || new Date(from) <= now) && (!until || now < new Date(until));
}

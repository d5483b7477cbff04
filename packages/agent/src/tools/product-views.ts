import type { Money, Product, Variant } from "@askshelf/protocol";
import type { FoundProduct } from "./shelf.ts";

// What a model is told of a product. Empty fields are left out, as every token is paid for.

export interface VariantView {
  sku?: string;
  title?: string;
  /** Such as "12.50 USD", or "unknown". */
  price: string;
  earlierPrice?: string;
  soldOut?: true;
}

export interface ProductSummary {
  id: string;
  title: string;
  brand?: string;
  soldOut?: true;
  variants: VariantView[];
  moreVariants?: number;
  description?: string;
  /** What in its text bears on the query. */
  passages?: string[];
  partialMatch?: true;
  cautions?: string[];
}

export interface ProductDetail extends ProductSummary {
  url?: string;
  categories?: string[];
  specs?: string[];
}

export function summarize({ product, passages, partial }: FoundProduct): ProductSummary {
  const summary = view(product, { variants: 5, description: 200 });
  const texts = passages.map(({ label, text }) => (label ? `${label}: ${text}` : text));
  return {
    ...summary,
    partialMatch: partial || undefined,
    description: texts.length > 0 ? undefined : summary.description,
    passages: unlessEmpty(texts),
  };
}

export function detail(product: Product): ProductDetail {
  return {
    ...view(product, { variants: 60, description: 6000 }),
    url: product.url ?? undefined,
    categories: unlessEmpty(product.categories),
    specs: unlessEmpty(product.specs.map(({ name, value }) => `${name}: ${value}`)),
  };
}

function view(product: Product, most: { variants: number; description: number }): ProductSummary {
  return {
    id: product.id,
    title: product.title,
    brand: product.brand ?? undefined,
    soldOut: product.soldOut || undefined,
    variants: product.variants.slice(0, most.variants).map(viewVariant),
    moreVariants: Math.max(product.variants.length - most.variants, 0) || undefined,
    description: shorten(product.description, most.description) || undefined,
    // Half a warning misleads, so these are never shortened.
    cautions: unlessEmpty(product.cautions),
  };
}

function viewVariant(variant: Variant): VariantView {
  const money = (price: Money | null): string | undefined =>
    price ? `${price.amount} ${price.currency}` : undefined;
  return {
    sku: variant.sku ?? undefined,
    title: variant.title ?? undefined,
    price: money(variant.price) ?? "unknown",
    earlierPrice: money(variant.regularPrice),
    soldOut: variant.soldOut || undefined,
  };
}

function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).toWellFormed()}… [cut]`;
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

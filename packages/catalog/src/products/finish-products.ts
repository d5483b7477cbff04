import { setImmediate } from "node:timers/promises";
import type { CatalogProduct, CatalogVariant } from "../catalog-product.ts";
import { readLink } from "../values/links.ts";
import {
  type FactDraft,
  type ProductDraft,
  type Source,
  type VariantDraft,
  variantContent,
} from "./draft.ts";
import { PriceReader } from "./price-reader.ts";
import { productIds } from "./product-ids.ts";
import { observePrices, variantPrices } from "./variant-prices.ts";

/** Products between pauses, in which the server answers other requests. */
const BATCH = 1000;

/** What can only be judged from the whole file. */
interface Conventions {
  prices: PriceReader;
  /** Where others are marked as published, a blank is a box that was not ticked. */
  blankIsUnpublished: boolean;
  idIsSku: boolean;
}

/** Empties `drafts` as it goes, so that the catalog is not in memory twice. */
export async function finishProducts(
  drafts: ProductDraft[],
  source: Source,
  shopCurrency: string | null,
): Promise<CatalogProduct[]> {
  const conventions = await findConventions(drafts, source, shopCurrency);
  const ids = productIds(drafts);
  const products: CatalogProduct[] = [];
  drafts.reverse();
  for (const id of ids) {
    products.push(finishProduct(id, drafts.pop() as ProductDraft, source, conventions));
    if (products.length % BATCH === 0) await setImmediate();
  }
  return products;
}

async function findConventions(
  drafts: ProductDraft[],
  source: Source,
  shopCurrency: string | null,
): Promise<Conventions> {
  const { format, columns, fileName } = source;
  const prices = new PriceReader(fileName, shopCurrency);
  for (const [index, { variants }] of drafts.entries()) {
    for (const variant of variants) observePrices(variant, prices, source);
    if (index % BATCH === 0) await setImmediate();
  }
  return {
    prices,
    blankIsUnpublished:
      !format.publishesByDefault &&
      columns.of("published").length > 0 &&
      drafts.some(({ published }) => published),
    idIsSku:
      format.idServesAsSku === true &&
      columns.of("group").length === 0 &&
      drafts.every(({ variants }) => variants.length === 1 && !variants[0]?.sku),
  };
}

function finishProduct(
  id: string,
  draft: ProductDraft,
  source: Source,
  { prices, blankIsUnpublished, idIsSku }: Conventions,
): CatalogProduct {
  const { key, title, image, brand, categories, description, keywords, variants } = draft;
  if (draft.published === undefined && blankIsUnpublished) {
    source.warnings.add(
      draft.line,
      "Unlike others, this row has no status, so it is treated as unpublished.",
    );
  }
  const live = variants.filter(
    ({ published }) => published ?? draft.published ?? !blankIsUnpublished,
  );
  const page = key && source.format.pagePath?.(key);
  const { specs, cautions } = finishFacts(draft.facts);
  const finishVariant = (variant: VariantDraft): CatalogVariant => {
    const { sku, title, soldOut, barcode } = variant;
    const { price, regularPrice, sale } = variantPrices(variant, prices, source);
    return {
      sku: idIsSku ? key || barcode : sku,
      title,
      price,
      regularPrice,
      soldOut,
      barcode,
      sale,
    };
  };
  return {
    id,
    title,
    published: live.length > 0,
    url: draft.url ?? (page ? readLink(page, source.site) : null),
    image,
    brand,
    categories,
    description,
    specs,
    cautions,
    keywords,
    variants: realVariants(live.length > 0 ? live : variants).map(finishVariant),
  };
}

/** Leaves out repeated rows, and a first row that only introduces the variants below it. */
function realVariants(variants: VariantDraft[]): VariantDraft[] {
  if (variants.length === 1) return variants;
  const byContent = new Map<string, VariantDraft>();
  for (const variant of variants) {
    const content = variantContent(variant);
    if (content.some(Boolean)) byContent.set(content.join("\n"), variant);
  }
  return byContent.size > 0 ? [...byContent.values()] : variants.slice(0, 1);
}

/** A spec that differs between variants says which of them it is about. */
function finishFacts(facts: FactDraft[]): Pick<CatalogProduct, "specs" | "cautions"> {
  const specs: CatalogProduct["specs"] = [];
  const cautions = new Set<string>();
  for (const { source, value, variants } of facts) {
    const { label, kind } = source;
    if (kind === "caution") {
      cautions.add(source.needsLabel ? `${label}: ${value}` : value);
      continue;
    }
    const differs = facts.some((other) => other.source === source && other.value !== value);
    // Shoppers read it, so "serving_size" becomes "Serving size".
    const shown = label.includes("_")
      ? label.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase())
      : label;
    const name = differs && variants.length > 0 ? `${shown} (${variants.join(", ")})` : shown;
    specs.push(kind ? { name, value, kind } : { name, value });
  }
  // A copy has no spare room, unlike a list that was pushed to.
  return { specs: specs.slice(), cautions: [...cautions] };
}

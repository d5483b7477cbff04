import { setImmediate } from "node:timers/promises";
import type { CatalogProduct, CatalogVariant } from "../catalog-product.ts";
import { PRICE_FIELDS } from "../columns.ts";
import { readLink } from "../values/links.ts";
import type { FactDraft, ProductDraft, Source, VariantDraft } from "./draft.ts";
import { PriceReader } from "./price-reader.ts";
import { productIds } from "./product-ids.ts";
import { priceCell, variantPrices } from "./variant-prices.ts";

/** Settles what depends on the whole file. Empties `drafts` as it goes, to keep memory low. */
export async function finishProducts(
  drafts: ProductDraft[],
  source: Source,
  shopCurrency: string | null,
): Promise<CatalogProduct[]> {
  const { format, columns, site, warnings } = source;
  const prices = new PriceReader(source.fileName, shopCurrency);
  for (const [index, { variants }] of drafts.entries()) {
    for (const variant of variants) {
      for (const field of PRICE_FIELDS) {
        const cell = priceCell(variant, field, source);
        if (cell) prices.observe(cell);
      }
    }
    if (index % 1000 === 0) await setImmediate();
  }
  // Where others are marked as published, a blank is a box that was not ticked.
  const [flagColumn] = columns.of("published");
  const blankIsUnpublished = flagColumn && drafts.some(({ published }) => published);
  const idIsSku =
    format.idServesAsSku &&
    columns.of("group").length === 0 &&
    drafts.every(({ variants }) => variants.length === 1 && !variants[0]?.sku);

  const ids = productIds(drafts);
  const products: CatalogProduct[] = [];
  drafts.reverse();
  for (const id of ids) {
    const { key, line, facts, variants, published: flag, ...fields } = drafts.pop() as ProductDraft;
    if (flag === undefined && blankIsUnpublished) {
      warnings.add(line, `"${flagColumn.header}" is empty, so this is treated as unpublished.`);
    }
    const live = variants.filter((variant) => variant.published ?? flag ?? !blankIsUnpublished);
    const page = key && format.pagePath?.(key);
    const finishVariant = (variant: VariantDraft): CatalogVariant => ({
      sku: idIsSku ? key || null : variant.sku,
      title: variant.title,
      ...variantPrices(variant, prices, source),
      soldOut: variant.soldOut,
      barcode: variant.barcode,
      sale: null,
    });
    products.push({
      id,
      ...fields,
      published: live.length > 0,
      url: fields.url ?? (page ? readLink(page, site) : null),
      ...finishFacts(facts),
      variants: realVariants(live.length > 0 ? live : variants).map(finishVariant),
    });
    if (products.length % 1000 === 0) await setImmediate();
  }
  return products;
}

/** Leaves out repeated rows, and a first row that only introduces the variants below it. */
function realVariants(variants: VariantDraft[]): VariantDraft[] {
  if (variants.length === 1) return variants;
  const byContent = new Map<string, VariantDraft>();
  for (const variant of variants) {
    const content = [variant.sku, variant.barcode, variant.title, variant.price, variant.salePrice];
    if (content.some(Boolean)) byContent.set(content.join("\n"), variant);
  }
  return [...byContent.values()];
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
    const name = differs && variants.length > 0 ? `${label} (${variants.join(", ")})` : label;
    specs.push(kind ? { name, value, kind } : { name, value });
  }
  return { specs, cautions: [...cautions] };
}

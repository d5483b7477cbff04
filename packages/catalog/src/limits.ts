import { CatalogError } from "./catalog-error.ts";

export const MAX_CATALOG_BYTES = 200 * 1024 * 1024;
export const MAX_DOCUMENT_BYTES = 2 * 1024 * 1024;
export const MAX_VARIANTS = 500_000;
const MAX_VARIANTS_PER_PRODUCT = 5_000;
export const MAX_ROWS = 2_000_000;
export const MAX_ROW_LENGTH = 2_000_000;
export const MAX_COLUMNS = 2_000;
export const MAX_CELLS = 40_000_000;
export const MAX_NESTING = 64;
export const MAX_ID_LENGTH = 255;
export const MAX_WARNINGS = 200;

export function overLimit(
  fileName: string,
  limit: number,
  unit: string,
  fix = "remove what shoppers do not need",
): CatalogError {
  const amount = `${limit.toLocaleString("en")} ${unit}`;
  return new CatalogError("too_large", `${fileName} is over the limit of ${amount}; ${fix}.`);
}

export function tooManyBytes(fileName: string): CatalogError {
  return overLimit(fileName, MAX_CATALOG_BYTES / 2 ** 20, "MB unpacked");
}

export function checkVariantCount(count: number, fileName: string): void {
  if (count > MAX_VARIANTS) throw overLimit(fileName, MAX_VARIANTS, "variants");
}

export function checkProductSize(
  product: { line: number; variants: unknown[]; facts: unknown[] },
  fileName: string,
): void {
  if (Math.max(product.variants.length, product.facts.length) <= MAX_VARIANTS_PER_PRODUCT) return;
  const fix = `check that the id on line ${product.line} belongs to one product only`;
  throw overLimit(fileName, MAX_VARIANTS_PER_PRODUCT, "variants or specs in a product", fix);
}

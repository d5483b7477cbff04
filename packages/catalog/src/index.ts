export { CatalogError } from "./catalog-error.ts";
export * from "./catalog-product.ts";
export { MAX_CATALOG_BYTES } from "./limits.ts";
export { type CatalogReading, type ReadOptions, readCatalog } from "./read-catalog.ts";

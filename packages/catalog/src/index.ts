export { CatalogError } from "./catalog-error.ts";
export * from "./catalog-product.ts";
export { readDocument, type ShopDocument } from "./documents/read-document.ts";
export { isTradeSecret } from "./formats/header.ts";
export { openText } from "./input/decode.ts";
export { MAX_CATALOG_BYTES, MAX_DOCUMENT_BYTES, MAX_VARIANTS } from "./limits.ts";
export { MappingNeeded, type ProposedColumn } from "./mapping/mapping-needed.ts";
export { COLUMN_ROLES, type ColumnMapping, type ColumnRole } from "./mapping/roles.ts";
export { type CatalogReading, type ReadOptions, readCatalog } from "./read-catalog.ts";

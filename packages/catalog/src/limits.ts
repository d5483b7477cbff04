export const MAX_CATALOG_BYTES = 200 * 1024 * 1024;

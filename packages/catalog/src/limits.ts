export const MAX_CATALOG_BYTES = 200 * 1024 * 1024;
export const MAX_VARIANTS = 500_000;
export const MAX_ROW_BYTES = 2 * 1024 * 1024;
export const MAX_COLUMNS = 2_000;
export const MAX_ID_LENGTH = 255;
export const MAX_WARNINGS = 200;

export type CatalogErrorCode =
  | "empty_file"
  | "too_large"
  | "unsupported_format"
  | "unknown_columns"
  | "needs_mapping"
  | "invalid_mapping"
  | "invalid_product"
  | "ambiguous_columns"
  | "damaged_file"
  | "no_products"
  | "ambiguous_price"
  | "unknown_currency";

/** A file that cannot be imported. The message is one sentence with the cause and the fix. */
export class CatalogError extends Error {
  override readonly name = "CatalogError";
  readonly code: CatalogErrorCode;

  constructor(code: CatalogErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A file that cannot be imported. The message is one sentence with the cause and the fix. */
export class CatalogError extends Error {
  override readonly name = "CatalogError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

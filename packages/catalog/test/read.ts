import { CatalogError, type ReadOptions, readCatalog } from "../src/index.ts";

type File = string | Uint8Array;

export function read(file: File, options: Partial<ReadOptions> = {}) {
  const bytes = typeof file === "string" ? Buffer.from(file) : file;
  return readCatalog(bytes, { name: "shop.csv", currency: "USD", ...options });
}

export async function productsOf(file: File, options?: Partial<ReadOptions>) {
  return (await read(file, options)).products;
}

export async function refusal(file: File, options?: Partial<ReadOptions>): Promise<CatalogError> {
  const outcome = await read(file, options).catch((error: unknown) => error);
  if (outcome instanceof CatalogError) return outcome;
  throw new Error("Expected a CatalogError", { cause: outcome });
}

export function csv(rows: string[][], delimiter = ","): string {
  const quote = (cell: string) =>
    /[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => `${row.map(quote).join(delimiter)}\n`).join("");
}

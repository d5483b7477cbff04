import { CatalogError, type ReadOptions, readCatalog } from "../src/index.ts";

type File = string | Uint8Array | Uint8Array[];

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

/** Each variant as "sku|title|price", under its product's title. Unpublished ones are bracketed. */
export async function outline(file: File, options?: Partial<ReadOptions>) {
  return Object.fromEntries(
    (await productsOf(file, options)).map(({ title, published, variants }) => [
      published ? title : `(${title})`,
      variants.map((v) =>
        [v.sku, v.title, v.price?.amount, ...(v.soldOut ? ["sold out"] : [])].join("|"),
      ),
    ]),
  );
}

export const usd = (amount: string) => ({ amount, currency: "USD" });

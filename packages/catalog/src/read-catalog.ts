import { parse } from "csv-parse/sync";
import { CatalogError } from "./catalog-error.ts";
import type { CatalogProduct } from "./catalog-product.ts";

export interface ReadOptions {
  name: string;
  currency?: string | null;
  site?: string | null;
  onProgress?: (fraction: number) => void;
}

export interface CatalogReading {
  format: string;
  products: CatalogProduct[];
  warnings: { line: number | null; message: string }[];
  privateColumns: string[];
}

export async function readCatalog(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<CatalogReading> {
  const rows = parse<Record<string, string>>(Buffer.from(bytes), { columns: true, bom: true });
  const products = new Map<string, CatalogProduct>();
  for (const row of rows) {
    const cell = (...names: string[]) => names.map((name) => row[name]).find(Boolean) ?? null;
    const id = cell("Handle", "Product ID", "product_id", "商品ID");
    if (!id) continue;
    const product = products.get(id) ?? {
      id,
      title: cell("Title", "title", "Name", "商品名称") ?? id,
      published: !/^(false|no|否)$/i.test(cell("Published", "是否上架") ?? ""),
      url: null,
      image: null,
      brand: null,
      categories: [],
      description: "",
      specs: [],
      cautions: [],
      keywords: [],
      variants: [],
    };
    products.set(id, product);
    const amount = cell("Variant Price", "Price", "price", "售价");
    const currency = cell("Currency", "currency", "币种") ?? options.currency;
    if (!amount || !currency) continue;
    product.variants.push({
      sku: cell("Variant SKU", "SKU", "sku"),
      title: cell("Variant", "规格"),
      price: { amount, currency },
      regularPrice: null,
      soldOut: false,
      barcode: null,
      sale: null,
    });
  }
  if (products.size === 0)
    throw new CatalogError("no_products", `${options.name} has no products.`);
  return { format: "CSV", products: [...products.values()], warnings: [], privateColumns: [] };
}

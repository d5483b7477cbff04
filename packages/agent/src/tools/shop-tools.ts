import type { Archive } from "./archive.ts";
import { searchDocuments } from "./document-tools.ts";
import { offerPerson } from "./offer-person.ts";
import { compareProducts, readProduct, searchProducts, showProducts } from "./product-tools.ts";
import { readArchive } from "./read-archive.ts";
import type { Shelf } from "./shelf.ts";
import type { Tool } from "./tool.ts";

export type ShopContext = Shelf & { archive: Archive };

export const SHOP_TOOLS: Tool<ShopContext>[] = [
  searchProducts,
  readProduct,
  showProducts,
  compareProducts,
  searchDocuments,
  offerPerson,
  readArchive,
];

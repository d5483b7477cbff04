import { searchDocuments } from "./document-tools.ts";
import { offerPerson } from "./offer-person.ts";
import { compareProducts, readProduct, searchProducts, showProducts } from "./product-tools.ts";
import type { Shelf } from "./shelf.ts";
import type { Tool } from "./tool.ts";

export const SHOP_TOOLS: Tool<Shelf>[] = [
  searchProducts,
  readProduct,
  showProducts,
  compareProducts,
  searchDocuments,
  offerPerson,
];

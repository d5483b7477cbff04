import type { Page } from "@askshelf/protocol";
import { codeTerm } from "@askshelf/search";
import { documentsById } from "./documents-by-id.ts";
import type { ProductDocument, ProductIndex } from "./product-document.ts";

/** Query parameters by which some platforms tell their product pages apart. */
const ID_PARAMETER = /^(?:p|pid|id|sku|product|(?:product|goods|item)_?id|id_product)$/i;

/** The same for every address of one page, whatever its host, fragment or tracking. */
export function pageCode(address: string | null | undefined): string | null {
  const url = URL.parse(address ?? "");
  if (!url) return null;
  const ids = [...url.searchParams].filter(([name]) => ID_PARAMETER.test(name)).sort();
  // Shopify serves a product under each of its collections and languages too.
  const path = url.pathname.replace(/^.*(?=\/products\/[^/]+\/?$)/, "");
  return path === "/" && ids.length === 0 ? null : `page ${path} ${ids}`;
}

/** The id of the one published product that a page is about. The page itself supplies no fact. */
export function productOfPage(index: ProductIndex, page: Page | undefined): string | undefined {
  if (!page) return undefined;
  const withCode = (code: string | null | undefined): ProductDocument[] =>
    code ? index.documentsWith(codeTerm(code)) : [];
  const byId = documentsById(index, page.productId ? [page.productId] : []);
  const matches = [byId, withCode(page.sku), withCode(pageCode(page.url))];
  return matches.find(({ length }) => length === 1)?.[0]?.id;
}

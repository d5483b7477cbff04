import type { Page } from "@askshelf/sdk";
import type { Host } from "../contract.ts";

type Ids = { productId?: unknown; sku?: unknown };
// biome-ignore lint/suspicious/noExplicitAny: JSON-LD can have any shape
type Json = any;

const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll(selector)];

/** The products that the page is about. Those nested in a list or another product are not. */
function fromJsonLd(): Ids[] {
  const nodes = all('script[type="application/ld+json"]').flatMap((script): Json[] => {
    try {
      return [JSON.parse(script.textContent)].flat().flatMap((node) => node["@graph"] ?? node);
    } catch {
      return [];
    }
  });
  return nodes
    .map((node) => node?.mainEntity ?? node)
    .filter((node) => /Product(Group)?\b/.test(node?.["@type"]))
    .map(({ productID, productGroupID, sku, offers, hasVariant }) => ({
      productId: productID ?? productGroupID,
      sku: sku ?? [hasVariant ?? offers].flat()[0]?.sku,
    }));
}

function fromMicrodata(): Ids[] {
  return all('[itemtype$="/Product"]:not([itemscope] [itemprop])').map((product) => {
    const property = (name: string) => {
      const [element] = all(`[itemprop=${name}]`, product);
      return element?.getAttribute("content") ?? element?.textContent.trim();
    };
    return { productId: property("productID"), sku: property("sku") };
  });
}

/** The canonical address, unless a single-page app has left it behind on another page. */
function address(): string {
  const [link] = all("link[rel=canonical]") as HTMLLinkElement[];
  const name = link?.href.split(/[/?#]/).findLast(Boolean);
  return link && name && location.pathname.split("/").includes(name) ? link.href : location.href;
}

/** Where the shopper is: what `setPage` said, else what the page says of itself. */
export function describePage(host: Host): Page {
  const given = host.page();
  const [products = []] = [fromJsonLd(), fromMicrodata()].filter((found) => found.length);
  const isGiven = given.productId ?? given.sku ?? given.url;
  // A listing names many products, and so none. A theme and a reviews app may both name one.
  const named = products.filter(({ productId, sku }) => productId ?? sku);
  const isOne = new Set(named.map(({ productId, sku }) => sku ?? productId)).size === 1;
  const { productId, sku } = (!isGiven && isOne && named[0]) || given;
  // The server's limits: a long address must not cost the shopper an answer.
  const cut = (value: unknown, limit: number) => (value ? `${value}`.slice(0, limit) : undefined);
  return {
    url: cut(given.url ?? address(), 2000),
    title: cut(given.title ?? document.title, 500),
    productId: cut(productId, 500),
    sku: cut(sku, 200),
    locale: cut(given.locale ?? host.language(), 35),
  };
}

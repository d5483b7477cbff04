import { MAX_CATALOG_BYTES } from "@askshelf/catalog";
import type { CatalogFile } from "../catalog/import-catalog.ts";
import { Refusal } from "../errors.ts";
import type { Reach } from "../network/reach.ts";
import { type Download, download, nameOf } from "./download.ts";

const MAX_PAGES = 5000;
const EMPTY_PAGE = /^\s*(?:\[\s*\]|\{\s*"products"\s*:\s*\[\s*\]\s*\})\s*$/;

/** Every page of a feed. If one fails, so does the whole: a part would look like removals. */
export async function readFeed(address: string, reach: Reach): Promise<CatalogFile> {
  const first = URL.parse(address);
  if (!first || !/^https?:$/.test(first.protocol)) {
    throw new Refusal("invalid_request", "A feed's URL must start with http:// or https://.");
  }
  if (isShopifyStorefront(first) && !first.search) first.searchParams.set("limit", "250");

  const pages: Buffer[] = [];
  let room = MAX_CATALOG_BYTES;
  for (let url: URL | undefined = first; url; ) {
    if (pages.length === MAX_PAGES) {
      throw new Refusal("too_large", `${nameOf(first)} has more than ${MAX_PAGES} pages.`);
    }
    const page: Download = await download(url, reach, room).catch((error: Refusal) => {
      if (pages.length > 0) error.message = `Page ${pages.length + 1}: ${error.message}`;
      throw error;
    });
    const isEmpty = page.bytes.length < 100 && EMPTY_PAGE.test(String(page.bytes));
    // A saved file on a plain web server answers every page number with itself.
    if (pages.length > 0 && (isEmpty || pages.some((bytes) => bytes.equals(page.bytes)))) break;
    pages.push(page.bytes);
    room -= page.bytes.length;
    url = nextPage(url, page);
  }
  return { name: nameOf(first), pages };
}

function nextPage(asked: URL, { headers, url }: Download): URL | undefined {
  const number = Number(asked.searchParams.get("page") ?? 1);
  const total = headers["x-wp-totalpages"];
  const linked = /<([^>]+)>\s*;[^,]*\brel="?next\b/i.exec(String(headers.link ?? ""))?.[1];

  if (linked && !total) {
    const next = URL.parse(linked, url.href);
    if (!next)
      throw new Refusal("url_failed", `${nameOf(url)} has a broken link to its next page.`);
    // Credentials go only to the origin that they were given for.
    if (next.origin === asked.origin) {
      Object.assign(next, { username: asked.username, password: asked.password });
    }
    return next;
  }
  if (total ? number >= Number(total) : !isShopifyStorefront(asked)) return undefined;
  const next = new URL(asked);
  next.searchParams.set("page", String(number + 1));
  return next;
}

function isShopifyStorefront({ pathname }: URL): boolean {
  return pathname.endsWith("/products.json") && !pathname.includes("/admin/");
}

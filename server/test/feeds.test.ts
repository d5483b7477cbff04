import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { serveLocally, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { download } from "../src/feeds/download.ts";
import { readFeed } from "../src/feeds/read-feed.ts";
import { bodyOf, exported, ownerOf, refusal, titlesOf } from "./catalogs.ts";

const respond = vi.fn();
let server, site, owner;
beforeAll(async () => {
  site = await serveLocally((request, response) =>
    respond(new URL(request.url, site.url), response),
  );
  server = await startAskshelf();
  await server.addShop("acme");
  owner = await ownerOf(server, "acme");
});
afterAll(async () => {
  await server.stop();
  await site.close();
});

const serve = (handler) => respond.mockReset().mockImplementation(handler);
const pageOf = (url) => Number(url.searchParams.get("page") ?? 1);
const importUrl = (url) => owner("POST", "/catalog/imports/url", { url });
const shopifyPage = (...names) =>
  JSON.stringify({
    products: names.map((title, id) => ({
      id,
      title,
      handle: title.toLowerCase(),
      variants: [{ title: "Default Title", price: "5.00" }],
    })),
  });

test("a URL given through the API may not be a private address", async () => {
  serve((_, response) => response.end("Name,Price\nTea,1\n"));
  for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"]) {
    expect(await refusal(importUrl(`http://${host}:${site.port}/feed.csv`)), host).toEqual([
      400,
      "url_not_allowed",
    ]);
  }
  expect(await refusal(importUrl("file:///feed.csv"))).toEqual([400, "invalid_request"]);

  await owner("PUT", "/catalog/feed", { url: `${site.url}/feed.csv?secret=1`, everyMinutes: 60 });
  const feed = async () => (await bodyOf(owner("GET", "/catalog/feed"))).feed;
  await expect.poll(feed, { timeout: 30_000 }).toMatchObject({
    url: `${site.url}/feed.csv`,
    lastError: `${site.url}/feed.csv leads to a private address.`,
  });
  expect(respond).not.toHaveBeenCalled();
});

// Only Linux has the second loopback address without set-up.
test.runIf(process.platform === "linux")(
  "nor may a redirect or a next page lead to one",
  async () => {
    const reached = vi.fn((_, response) => response.end("[]"));
    const inner = createServer(reached);
    await once(inner.listen(0, "127.0.0.2"), "listening");
    const target = `http://127.0.0.2:${inner.address().port}/`;

    for (const [status, headers] of [
      [302, { location: target }],
      [200, { link: `<${target}>; rel="next"` }],
    ]) {
      serve((_, response) => response.writeHead(status, headers).end("[{}]"));
      await expect(readFeed(site.url, ["127.0.0.1"])).rejects.toMatchObject({
        code: "url_not_allowed",
      });
      expect(respond).toHaveBeenCalledOnce();
    }
    expect(reached).not.toHaveBeenCalled();
    inner.close();
  },
);

test.each([
  ["a page count", "/wp-json/wc/v3/products", () => ({ "x-wp-totalpages": "3" })],
  [
    "a next link",
    "/feed",
    (page) =>
      page < 3 ? { link: `</feed?page=1>; rel="prev", </feed?page=${page + 1}>; rel="next"` } : {},
  ],
  ["an empty last page", "/products.json", () => ({})],
])("a feed is read through every page, told by %s", async (_, path, headersOf) => {
  serve((url, response) =>
    response
      .writeHead(200, headersOf(pageOf(url)))
      .end(pageOf(url) > 3 ? shopifyPage() : `[${pageOf(url)}]`),
  );
  expect((await readFeed(site.url + path, "anywhere")).pages.map(String)).toEqual([
    "[1]",
    "[2]",
    "[3]",
  ]);
});

test("a saved products.json is one page, and a failing page fails the whole", async () => {
  serve((_, response) => response.end(shopifyPage("Tea")));
  expect((await readFeed(`${site.url}/products.json`, "anywhere")).pages).toHaveLength(1);

  serve((url, response) => response.writeHead(pageOf(url) > 1 ? 503 : 200).end(shopifyPage("Tea")));
  await expect(readFeed(`${site.url}/products.json`, "anywhere")).rejects.toThrow("answered 503");
});

test("a broken link to the next page is the feed's fault, not the server's", async () => {
  serve((_, response) => response.writeHead(200, { link: '<http://>; rel="next"' }).end("[1]"));
  await expect(readFeed(`${site.url}/feed`, "anywhere")).rejects.toMatchObject({
    code: "url_failed",
  });
});

test("a reply that unpacks past the limit is refused", async () => {
  serve((_, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(5e6))),
  );
  await expect(download(new URL(site.url), "anywhere", 1e6)).rejects.toMatchObject({
    code: "too_large",
  });
});

test("a scheduled feed is read again, and a shrunken one is not applied", async () => {
  const { installation } = server;
  const offer = (...pages) =>
    serve((url, response) => response.end(shopifyPage(...(pages[pageOf(url) - 1] ?? []))));
  const readAgain = async () => {
    await installation.query("update feeds set next_read_at = now(), last_read_at = null");
    await expect
      .poll(() => installation.query("select from feeds where last_read_at is not null"), {
        timeout: 30_000,
      })
      .toHaveLength(1);
    return titlesOf(await exported(installation, "acme")).sort();
  };

  offer(["Ash", "Birch"], ["Cedar"]);
  await installation.succeed([
    "import",
    `${site.url}/products.json`,
    "--shop",
    "acme",
    "--every",
    "6h",
  ]);
  offer(["Ash", "Birch"], ["Cedar", "Elm"]);
  expect(await readAgain()).toEqual(["Ash", "Birch", "Cedar", "Elm"]);

  offer(["Ash"]);
  expect(await readAgain()).toHaveLength(4);
  expect(await installation.succeed(["catalog", "feed", "--shop", "acme"])).toMatch(
    /every 360 min.*remove 3/s,
  );
});

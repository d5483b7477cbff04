import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const read = (file: string): string => readFileSync(join(dist, file), "utf8");

/** Whether the site has a file for a path relative to /demo/. */
function served(path: string): boolean {
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  return existsSync(join(dist, "site", file));
}

const pages = readdirSync(join(dist, "site"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".html"))
  .map((file) => ({ file, html: read(`site/${file}`) }));

test("every link and picture on a page is a file of the site", () => {
  const links = pages.flatMap(({ html }) =>
    [...html.matchAll(/ (?:href|src)="([^"]*)"/g)].map((match) => match[1] ?? ""),
  );
  const elsewhere = links.filter(
    (link) => !(link.startsWith("/demo/") && served(link.slice("/demo/".length))),
  );
  expect(new Set(elsewhere)).toEqual(new Set(["#main", "/widget.js"]));
});

test("every page has one widget tag, for the shop of its language", () => {
  for (const { file, html } of pages) {
    const shop = file.startsWith("zh") ? "demo-zh" : "demo";
    expect(html.match(/<script src="\/widget.js"[^>]*>/g), file).toEqual([
      `<script src="/widget.js" data-shop="${shop}" async>`,
    ]);
  }
});

describe.each([
  { id: "demo", url: "URL", image: "Image", published: "Published", yes: "yes" },
  { id: "demo-zh", url: "链接", image: "图片", published: "是否上架", yes: "是" },
])("the shop $id", ({ id, url, image, published, yes }) => {
  const shop = JSON.parse(read("shops.json")).find((entry: { id: string }) => entry.id === id);
  const rows = parse<Record<string, string>>(read(shop.catalog), { columns: true });

  test("has a page and a picture for each published product, and for no other", () => {
    expect(rows.length).toBeGreaterThan(40);
    for (const row of rows) {
      for (const path of [row[url], row[image]]) {
        expect(Boolean(path && served(path)), row.SKU).toBe(row[published] === yes);
      }
    }
  });

  test("gives each variant its own SKU", () => {
    expect(new Set(rows.map((row) => row.SKU)).size).toBe(rows.length);
  });

  test("has a file and a page for each document", () => {
    expect(shop.documents).not.toHaveLength(0);
    for (const document of shop.documents) {
      expect(read(document.file)).toMatch(/^# /);
      expect(served(document.url), document.url).toBe(true);
    }
  });
});

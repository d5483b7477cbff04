import { Product } from "@askshelf/protocol";
import { damaged, fuzz, reshaped, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { gzipSync, zipSync } from "fflate";
import { expect } from "vitest";
import { CatalogError, presentProduct, readDocument } from "../src/index.ts";
import { changePrice, formatAmount, readAmount, splitPrice } from "../src/values/amount.ts";
import { readSaleDate } from "../src/values/dates.ts";
import { csv, productsOf } from "./read.ts";

const split = (parts) => parts.split(/\n\s*|~/);

/** Undefined for a refusal, which is the only error allowed. */
const unlessRefused = (reading) =>
  reading.catch((error) => (error instanceof CatalogError ? undefined : Promise.reject(error)));

/** PostgreSQL takes neither a NUL nor half a surrogate pair. */
function expectStorable(value) {
  if (typeof value === "string") expect(value).not.toMatch(/[\0\p{Cs}]/u);
  else for (const part of Object.values(value ?? {})) expectStorable(part);
}

async function expectSoundOrRefused(file) {
  const products = (await unlessRefused(productsOf(file, { site: "https://shop.example" }))) ?? [];
  expectStorable(products);
  expect(new Set(products.map(({ id }) => id)).size).toBe(products.length);
  for (const product of products) {
    const { url, image, variants } = Product.parse(presentProduct(product, new Date(0)));
    for (const link of [url, image]) if (link) expect(link).toMatch(/^https?:\/\//);
    expect(variants).not.toEqual([]);
    for (const { price } of variants) if (price) expect(price.amount).toMatch(/^\d+(\.\d+)?$/);
  }
}

const PARTS = split(`,~"~;~{~}~[~]~:~<~>~</~&#0;~&#xD800;~\\u0000~\\ud800~null~1e99~-1~0~1,5~€~%
  javascript:x~<p>~2030-02-30~99999~tea~variable~variation~id:1~|~=`);

const FILES = {
  "a plain table": `ID,Name,Size,SKU,Price,Sale price,Sale end,URL,Image,Description
1,Tea,S,A,4.50,3,2030-01-31,/tea,tea.png,<p>Mild</p>\n1,,M,B,"1,234.5",,,,,\n2,Mug,,,$9,,,,,`,
  Shopify: `Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Image Src
tea,Tea,<p>Mild</p>,true,Size,S,A,4.50,https://a.test/t.png\ntea,,,,,M,B,5,`,
  WooCommerce: `ID,Type,SKU,Name,Published,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,T,Tea,1,,,Size,"S, M"\n2,variation,A,Tea - S,1,4,id:1,Size,S\n3,variation,B,Tea - M,1,5,T,Size,M`,
  Magento: `sku,product_type,name,price,product_online,additional_attributes,configurable_variations
A,simple,Tea S,4,1,"size=S,leaf=Whole",\nT,configurable,Tea,,1,,"sku=A,size=S"`,
  "a feed": `<rss><channel><item><g:id>A</g:id><title>Tea</title><link>https://a.test/t</link>
<g:price>20.00 USD</g:price><g:sale_price>15.00 USD</g:sale_price><description><![CDATA[<p>Mild</p>]]></description>
<g:sale_price_effective_date>2030-01-01/2030-01-31</g:sale_price_effective_date></item></channel></rss>`,
  JSON: '[{"id":1,"name":"Tea","price":4,"specs":{"Leaf":"Whole"},"variants":[{"sku":"A"}]}]',
};

for (const [name, file] of Object.entries(FILES)) {
  fuzz(
    `${name}, damaged, is read soundly or refused`,
    damaged(file, PARTS),
    expectSoundOrRefused,
    0.2,
  );
}

const RECORDS = {
  Shopify: {
    products: [
      {
        ...{ id: 1, handle: "tea", title: "Tea", body_html: "<p>Mild</p>", tags: ["green"] },
        options: [{ name: "Size", values: ["S"] }],
        images: [{ src: "https://a.test/t.png" }],
        variants: [{ id: 2, option1: "S", sku: "A", price: "4.50", available: true }],
      },
    ],
  },
  WooCommerce: [
    {
      ...{ id: 1, name: "Tea", type: "simple", permalink: "https://a.test/t", is_in_stock: true },
      prices: { price: "450", regular_price: "500", currency_code: "USD", currency_minor_unit: 2 },
      categories: [{ name: "Tea" }],
      attributes: [{ name: "Size", terms: [{ name: "S" }] }],
      variations: [{ id: 2, attributes: [{ name: "Size", value: "S" }] }],
    },
  ],
  Askshelf: await productsOf(FILES["a plain table"]),
};

for (const [name, records] of Object.entries(RECORDS)) {
  fuzz(
    `${name}'s JSON, reshaped, is read soundly or refused`,
    reshaped(records, ["variants", "price", "id"], [...PARTS, "\0", "\ud800", [], {}, -1, 1e21]),
    (records) => expectSoundOrRefused(JSON.stringify(records)),
    0.2,
  );
}

const TABLE = Buffer.from(FILES["a plain table"]);
const PACKED = [gzipSync(TABLE, { mtime: 0 }), zipSync({ "shop.csv": TABLE }, { mtime: 1e12 })];

fuzz(
  "an archive with a changed byte, or cut short, gives the same products or none",
  fc.tuple(fc.constantFrom(...PACKED), fc.noBias(fc.nat()), fc.option(fc.nat(255), { freq: 3 })),
  async ([packed, place, byte]) => {
    const at = place % packed.length;
    const bytes = byte === null ? packed.slice(0, at) : packed.with(at, byte);
    expect(await unlessRefused(productsOf(bytes))).toBeOneOf([undefined, RECORDS.Askshelf]);
  },
  0.2,
);

const titles = fc
  .array(fc.constantFrom(...`,;"|' 茶é😀x`), { maxLength: 8 })
  .map((parts) => `A${parts.join("").replace(/ +/g, " ")}z`);

fuzz(
  "titles read back with any delimiter, line ending and Unicode encoding",
  fc.tuple(
    fc.array(titles, { minLength: 1 }),
    fc.constantFrom(",", ";", "\t"),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom(["", "utf8"], ["\ufeff", "utf8"], ["\ufeff", "utf16le"]),
  ),
  async ([titles, delimiter, newline, [mark, encoding]]) => {
    const rows = [["ID", "Name", "Price"], ...titles.map((title, id) => [`p${id}`, title, "4"])];
    const file = Buffer.from(mark + csv(rows, delimiter).replaceAll("\n", newline), encoding);
    expect((await productsOf(file)).map(({ title }) => title)).toEqual(titles);
  },
  0.2,
);

const price = soupOf(split("1~0~25~000~.~,~'~ ~-~+~%~e~e-~$~Rs.~元~USD~。~５"), 6);

fuzz(
  "whatever reads as an amount reads back from its own text",
  fc.tuple(price, price),
  (cells) => {
    for (const cell of [cells[0], changePrice(...cells)]) {
      const { number } = splitPrice(cell) ?? {};
      for (const amount of number ? [readAmount(number, "."), readAmount(number, ",")] : []) {
        if (amount !== null) expect(readAmount(formatAmount(amount, 2), ".")).toBe(amount);
      }
    }
  },
);

const day = fc
  .integer({ min: 0, max: 36_000 })
  .map((days) => new Date(Date.UTC(2000, 0, 1 + days)));
const style = fc.tuple(
  fc.constantFrom("en-US", "en-GB", "de", "zh-CN", "ja", "sv"),
  fc.constantFrom("short", "medium", "long", "full"),
);

fuzz(
  "a date in a local style is read as that day, or not at all",
  fc.tuple(day, style),
  (input) => {
    const [day, [locale, dateStyle]] = input;
    const cell = day.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
    const readings = readSaleDate(cell, "from");
    if (readings.length > 0 || dateStyle === "short") {
      expect(readings, cell).toContain(day.toISOString());
    }
  },
);

fuzz(
  "any cell gives at most two instants, and no end before its start",
  soupOf(split("2030~01~31~12~99~-~/~.~ ~T~:~10:30~PM~Z~+08~Jan~年~月"), 9),
  (cell) => {
    const [from, until] = ["from", "until"].map((end) => readSaleDate(cell, end).map(Date.parse));
    expect(from.length).toBeLessThanOrEqual(2);
    expect(until.map((time, place) => time >= from[place])).toEqual(from.map(() => true));
  },
);

const page = soupOf([
  ...split("<h2>~</h2>~<p>~<li>~<ol>~</ol>~<table><tr><td>~<main>~<details>~&#0;~&#xD800;~<~>"),
  ...[
    "# ",
    "Q: ",
    "?",
    "\n",
    "\n\n",
    "- ",
    "**",
    "---\n",
    "Returns",
    "退货",
    "<script>hidden</script>",
  ],
]);

fuzz(
  "a document has storable sections with text, or is refused",
  fc.tuple(fc.constantFrom("", "<html>"), page),
  async ([start, page]) => {
    const bytes = Buffer.from(start + page);
    const document = await unlessRefused(readDocument(bytes, { name: "note.md" }));
    expectStorable(document);
    for (const { text } of document?.sections ?? []) expect(text).toMatch(/\S/);
  },
  0.5,
);

fuzz(
  "no paragraph of a note is lost or repeated",
  fc.array(fc.constantFrom("# ", "## ", "- ", "1. ", "> ", "Q: ", ""), { minLength: 1 }),
  async (marks) => {
    const lines = marks.map((mark, place) => `${mark}Part ${place}x`);
    const bytes = Buffer.from(["Our terms follow.", ...lines, "That is all."].join("\n\n"));
    const { sections } = await readDocument(bytes, { name: "note.md" });
    const text = sections.map(({ heading, text }) => `${heading} ${text}`).join();
    for (const [place, mark] of marks.entries()) {
      // A heading may only introduce the next one.
      const times = text.split(`Part ${place}x`).length - 1;
      expect(times).toBeOneOf(/^[-1>]/.test(mark) ? [1] : [0, 1]);
    }
  },
  0.2,
);

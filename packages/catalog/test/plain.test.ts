import { expect, test } from "vitest";
import { csv, productsOf, read } from "./read.ts";

test.each([
  [
    "Product ID,Name,Brand,Category,Description,Variant,SKU,Price,Compare at price,Currency,Availability,Published,Ingredients,Dosage,Allergens,Suitable for,Cautions,Tags,URL,Image",
    "in stock,yes",
    "sold out,yes",
  ],
  [
    "商品ID,商品名称,品牌,分类,商品描述,规格,SKU,售价,原价,币种,库存状态,是否上架,成分,用法用量,过敏原,适用人群,注意事项,标签,链接,图片",
    "有货,是",
    "售罄,是",
  ],
  [
    "商品編號,商品名稱,品牌,分類,商品說明,規格,貨號,售價,原價,幣別,庫存狀態,上架狀態,成份,食用方式,過敏原,適用對象,警語,標籤,商品連結,圖片",
    "有貨,已上架",
    "缺貨,已上架",
  ],
])("reads every column of %s", async (header, available, soldOut) => {
  const rest = "Krill,One a day,Shellfish,Adults,Not for children,sea、oil,p/k.html,img/k.svg";
  const { products, privateColumns, warnings } = await read(
    `${header}
k,Krill,Polar,Oils>Sea,Red.,30,K30,88,99,CNY,${available},${rest}
k,Krill,Polar,Oils>Sea,Red.,60,K60,158,,CNY,${soldOut},${rest}`,
    { site: "http://shop.example/demo/" },
  );
  expect([privateColumns, warnings]).toEqual([[], []]);
  expect(products).toMatchObject([
    {
      id: "k",
      title: "Krill",
      published: true,
      brand: "Polar",
      categories: ["Oils > Sea"],
      description: "Red.",
      url: "http://shop.example/demo/p/k.html",
      image: "http://shop.example/demo/img/k.svg",
      keywords: ["sea", "oil"],
      cautions: ["Not for children"],
      specs: [
        { kind: "ingredients", value: "Krill" },
        { kind: "dosage", value: "One a day" },
        { kind: "allergens", value: "Shellfish" },
        { kind: "audience", value: "Adults" },
      ],
      variants: [
        {
          sku: "K30",
          title: "30",
          price: { amount: "88.00", currency: "CNY" },
          regularPrice: { amount: "99.00" },
          soldOut: false,
        },
        { sku: "K60", title: "60", regularPrice: null, soldOut: true },
      ],
    },
  ]);
});

test("only recognised columns are stored", async () => {
  const reading =
    await read(`Name,Price (wholesale),进货价,Price,Vendor,Notes,Description (internal)
Tea,1.11,2.22,5,Leaf Traders,haggle,slow seller`);
  expect(reading.products[0]?.variants[0]?.price?.amount).toBe("5.00");
  expect(reading.privateColumns).toHaveLength(5);
  expect(JSON.stringify(reading)).not.toMatch(/1\.11|2\.22|Traders|haggle|slow/);
});

test.each([
  ["Status", "Active", "DRAFT"],
  ["Status", "Sold out", "archived"],
  ["Published", "1.0", "-1"],
  ["Published", "1", "−1"],
  ["Published", "1", "(1)"],
  ["Hidden", "no", "yes"],
  ["状态(0有效1删除)", "0", "1"],
  ["狀態", "銷售中", "已下架"],
])("%s: %s is published and %s is not", async (header, yes, no) => {
  const { products, warnings } = await read(`Name,Price,${header}\nA,1,${yes}\nB,1,${no}`);
  expect(products.map(({ published }) => published)).toEqual([true, false]);
  expect(warnings).toEqual([]);
});

test.each(["maybe", "", "#N/A"])("the flag '%s' unpublishes, with a warning", async (flag) => {
  const { products, warnings } = await read(`Name,Price,Published\nA,1,yes\nB,1,${flag}`);
  expect(products.map(({ published }) => published)).toEqual([true, false]);
  expect(warnings).toEqual([{ line: 3, message: expect.stringContaining("unpublished") }]);
});

test.each([
  ["Availability", "+", "-"],
  ["Availability", "ask us", "OUT_OF_STOCK"],
  ["is_out_of_stock", "False", "True"],
  ["库存", "", "0"],
  ["Stock", "12", "-2"],
])("%s: '%s' is not sold out and '%s' is", async (header, other, soldOut) => {
  const products = await productsOf(`Name,${header}\nA,${other}\nB,${soldOut}`);
  expect(products.map(({ variants }) => variants[0]?.soldOut)).toEqual([false, true]);
});

test("facts that differ between variants are all kept", async () => {
  const [bar] = await productsOf(`ID,Name,Flavour,Allergens,Not suitable for
1,Bar,Cocoa,Milk,
1,Bar,Nut,Peanuts,Infants`);
  expect(bar?.specs.map(({ name, value }) => [name, value])).toEqual([
    ["Allergens (Cocoa)", "Milk"],
    ["Allergens (Nut)", "Peanuts"],
  ]);
  expect(bar?.cautions).toEqual(["Not suitable for: Infants"]);
});

test.each([
  ["<style>p{}</style><h2>Use</h2><ul><li>One&nbsp;a day<li>Cold</ul>", "Use\nOne a day\nCold"],
  ["<table><tr><td><p>Zinc</p></td><td>5 mg</td></tr></table>", "Zinc | 5 mg"],
  ["<p>10<sup>9</sup> CFU</p>", "10^9 CFU"],
  ["Sugar <5 g, salt > 1 g <New>", "Sugar <5 g, salt > 1 g <New>"],
  ["R&D &amp; more &#xD800;", "R&D & more \ufffd"],
  [`${"Long text. ".repeat(20)}\0`, "Long text. ".repeat(20).trim()],
])("the description %j becomes plain text", async (cell, text) => {
  const [product] = await productsOf(
    csv([
      ["Name", "Description"],
      ["A", cell],
    ]),
  );
  expect(product?.description).toBe(text);
});

test.each([
  ["/a.jpg", "https://shop.example/a.jpg"],
  ["//cdn.example/a.jpg", "https://cdn.example/a.jpg"],
  ["www.cdn.example/a.jpg, b.jpg", "https://www.cdn.example/a.jpg"],
  ["https://cdn.example/w_9,h_9/a.jpg", "https://cdn.example/w_9,h_9/a.jpg"],
  ["javascript:alert(1)", null],
  ["C:\\pictures\\a.jpg", null],
  ["N/A", null],
])("the image %s is %s", async (cell, image) => {
  const file = csv([
    ["Name", "Image"],
    ["A", cell],
  ]);
  const [product] = await productsOf(file, { site: "https://shop.example/en" });
  expect(product?.image).toBe(image);
});

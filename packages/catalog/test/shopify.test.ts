import { expect, test } from "vitest";
import { outline, productsOf, read, usd } from "./read.ts";

const OLD_EXPORT = `Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Value,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Variant Barcode,Image Src,SEO Title,Allergen information (product.metafields.shopify.allergen-information),Flavor (product.metafields.shopify.flavor),Warnings (product.metafields.custom.warnings),Units sold (product.metafields.sales.units_sold),Cost per item,Status
fish-oil,Fish Oil,"<p>Pure &amp; mild.</p>
<script>track()</script>",Nordlys,Oils,"heart, omega",TRUE,Small,Lemon,'0071,shopify,0,deny,19.9,24,'5701234567890,https://cdn.example/oil.jpg,Best oil,fish,lemon,Ask a doctor first.,'8642,7.31,active
fish-oil,,,,,,,Large,Lemon,'0072,shopify,0,continue,35,35,,,,,,,,9.77,
fish-oil,,,,,,,,,,,,,,,,https://cdn.example/back.jpg,,,,,,,
zinc,Zinc,,Nordlys,,,TRUE,Default Title,,,,0,deny,0.00,,,,,,,,,2.11,draft
`;

test("rows of one handle become one product", async () => {
  const { format, products } = await read(OLD_EXPORT, { site: "https://shop.example/en" });
  expect(format).toBe("Shopify CSV");
  expect(products[0]).toEqual({
    id: "fish-oil",
    title: "Fish Oil",
    published: true,
    url: "https://shop.example/en/products/fish-oil",
    image: "https://cdn.example/oil.jpg",
    brand: "Nordlys",
    categories: ["Oils"],
    description: "Pure & mild.",
    keywords: ["heart", "omega", "Best oil"],
    specs: [
      { name: "Allergen information", value: "fish", kind: "allergens" },
      { name: "Flavor", value: "lemon" },
    ],
    cautions: ["Ask a doctor first."],
    variants: [
      {
        sku: "0071",
        title: "Small / Lemon",
        price: usd("19.90"),
        regularPrice: usd("24.00"),
        soldOut: true,
        barcode: "5701234567890",
        sale: null,
      },
      {
        sku: "0072",
        title: "Large / Lemon",
        price: usd("35.00"),
        regularPrice: null,
        soldOut: false,
        barcode: null,
        sale: null,
      },
    ],
  });
});

test("a draft with untracked stock and a price of 0 is unpublished, not sold out, not free", async () => {
  const { products, warnings } = await read(OLD_EXPORT);
  expect(products[1]).toMatchObject({
    published: false,
    url: null,
    variants: [{ title: null, price: null, soldOut: false }],
  });
  expect(warnings).toEqual([{ line: 6, message: expect.stringContaining("is 0") }]);
});

test("costs and sales figures are named as private and appear nowhere", async () => {
  const reading = await read(OLD_EXPORT);
  expect(reading.privateColumns).toEqual([
    "Units sold (product.metafields.sales.units_sold)",
    "Cost per item",
  ]);
  expect(JSON.stringify(reading)).not.toMatch(/7\.31|9\.77|2\.11|8642/);
});

test("with the current headers, both flags must publish a product", async () => {
  const products =
    await productsOf(`Title,URL handle,Published on online store,Status,Price,Price / India
Tea,tea,TRUE,Active,4,300
Mug,mug,FALSE,active,9,700
Pot,pot,TRUE,Archived,20,1500`);
  expect(products.map((p) => [p.id, p.published, p.variants[0]?.price?.amount])).toEqual([
    ["tea", true, "4.00"],
    ["mug", false, "9.00"],
    ["pot", false, "20.00"],
  ]);
});

test("metafields exported as JSON become text", async () => {
  const [product] = await productsOf(`URL handle,Title,Ingredients (product.metafields.custom.list)
tea,Tea,"[""mint"",""sage\\ud800\\u0000""]"`);
  expect(product?.specs).toEqual([
    { name: "Ingredients", value: "mint; sage", kind: "ingredients" },
  ]);
});

test("the pages of products.json are one catalog", async () => {
  const variants = [
    {
      id: 1,
      title: "10 / 10",
      sku: "T1",
      price: "4.00",
      compare_at_price: "5.00",
      available: true,
    },
    { id: 2, title: "12 / 10", sku: null, price: "7.00", compare_at_price: null, available: false },
  ];
  const product = {
    vendor: "Leaf",
    body_html: "<p>Mild</p>",
    images: [{ src: "//cdn.example/t.jpg" }],
    variants,
  };
  const pages = [
    [{ ...product, id: 7, handle: "tea", title: "Tea", published_at: "2024-01-01" }],
    [{ ...product, id: 8, handle: "mug", title: "Mug", published_at: null }],
    [],
  ].map((products) => Buffer.from(JSON.stringify({ products })));
  const offers = ["T1|10 / 10|4.00", "|12 / 10|7.00|sold out"];
  expect(await outline(pages)).toEqual({ Tea: offers, "(Mug)": offers });
  expect((await productsOf(pages, { site: "https://shop.example" }))[0]).toMatchObject({
    url: "https://shop.example/products/tea",
    image: "https://cdn.example/t.jpg",
    description: "Mild",
    variants: [{ regularPrice: usd("5.00") }, { regularPrice: null }],
  });
});

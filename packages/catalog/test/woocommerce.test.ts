import { expect, test } from "vitest";
import { outline, productsOf, read, usd } from "./read.ts";

const CORE = String.raw`ID,Type,SKU,Name,Published,Description,Date sale price ends,In stock?,Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Meta: _wc_cog_cost
11,variation,T-S,Tee - S,1,,2030-01-31 23:59:59,1,8,10,,id:10,Size,S,,3.33
10,variable,,Tee,1,Soft\nand light,,1,,,"Tops > Tees, Bits\, bobs",,Size,"S, M, L",1,
12,variation,T-M,Tee - M,1,,,0,,12,,id:10,Size,M,,
13,variation,T-L,Tee - L,0,,,1,,14,,id:10,Size,L,,
20,variable,CAP,Cap,-1,,,1,,,,,Shelf,B7,0,
21,variation,CAP-R,Cap - Red,1,,,backorder,,5,,CAP,Colour,Red,,
`;

test("variations join a parent named by id or by SKU, and share its status", async () => {
  expect(await outline(CORE)).toEqual({
    Tee: ["T-S|S|10.00", "T-M|M|12.00|sold out"],
    "(Cap)": ["CAP-R|Red|5.00"],
  });
  const { products, privateColumns } = await read(CORE);
  expect(products[0]).toMatchObject({
    description: "Soft\nand light",
    categories: ["Tops > Tees", "Bits, bobs"],
    specs: [{ name: "Size", value: "S, M, L" }],
  });
  expect(products[0]?.variants[0]?.sale).toEqual({
    price: usd("8.00"),
    from: null,
    until: "2030-01-31T23:59:59.000Z",
  });
  expect(privateColumns).toEqual(["Meta: _wc_cog_cost", "Shelf"]);
});

test("the plugin export links variations and hides protected products", async () => {
  const file = `post_title,ID,post_parent,post_status,post_password,sku,regular_price,images,meta:attribute_pa_size
Tee,1,,publish,,T,,https://cdn.example/t.jpg ! alt : Tee | https://cdn.example/u.jpg,
Tee - S,2,1,publish,,T-S,10,,s
Club tee,3,0,publish,sesame,C,20,,
Old tee,4,,private,,O,5,,`;
  expect(await outline(file)).toEqual({
    Tee: ["T-S|s|10.00"],
    "(Club tee)": ["C||20.00"],
    "(Old tee)": ["O||5.00"],
  });
  expect((await productsOf(file))[0]?.image).toBe("https://cdn.example/t.jpg");
});

test("REST products take their variations from the same list, or else their lowest price", async () => {
  const base = {
    permalink: "https://shop.example/p",
    status: "publish",
    regular_price: "",
    total_sales: 8642,
  };
  const attributes = [
    { name: "Size", options: ["S", "M"], visible: true },
    { name: "Supplier", options: ["Acme"] },
  ];
  const file = JSON.stringify([
    { ...base, id: 1, name: "Tee", type: "variable", price: "9", variations: [2], attributes },
    {
      ...base,
      id: 2,
      name: "S",
      type: "variation",
      parent_id: 1,
      regular_price: "10",
      sale_price: "9",
      attributes: [{ name: "Size", option: "S" }],
    },
    {
      ...base,
      id: 3,
      name: "Cap",
      type: "variable",
      price: "5",
      variations: [4],
      stock_status: "outofstock",
    },
    { ...base, id: 5, name: "Mug", status: "draft", regular_price: "3" },
  ]);
  expect(await outline(file)).toEqual({
    Tee: ["|S|9.00"],
    Cap: ["||5.00|sold out"],
    "(Mug)": ["||3.00"],
  });
  expect(JSON.stringify(await read(file))).not.toMatch(/8642|Acme/);
});

test.each([
  ["GBP", 2, "12.50"],
  ["JPY", 0, "1250"],
  ["KWD", 3, "1.250"],
])("the Store API counts %s in minor units", async (currency, digits, amount) => {
  const prices = {
    price: "1250",
    regular_price: "1500",
    currency_code: currency,
    currency_minor_unit: digits,
  };
  const products = await productsOf(
    JSON.stringify(
      [false, true].map((locked, id) => ({
        id,
        name: "Tea",
        on_sale: true,
        prices,
        is_password_protected: locked,
      })),
    ),
  );
  expect(products.map(({ published }) => published)).toEqual([true, false]);
  expect(products[0]?.variants).toMatchObject([
    { price: { amount, currency }, regularPrice: { currency } },
  ]);
});

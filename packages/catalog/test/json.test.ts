import { expect, test } from "vitest";
import { presentProduct } from "../src/index.ts";
import { outline, productsOf, read, refusal, usd } from "./read.ts";

const TEA = '{"sku":9007199254740993123,"name":"Tea","price":1.234}';
const MUG = '{"name":"Mug","sku":"007","price":{"amount":9,"currency":"USD"}}';

test.each([
  `[${TEA},${MUG}]`,
  `${TEA}\r\n\r\n${MUG}\r\n`,
  `{"total":2,"data":{"items":[${TEA},${MUG}]}}`,
  `{"name":"Shop","shelf":[${TEA},${MUG}]}`,
  `{"a":${TEA},"b":${MUG}}`,
])("finds the products, and keeps numbers exact, in %s", async (file) => {
  expect(await outline(file)).toEqual({ Tea: ["9007199254740993123||1.234"], Mug: ["007||9.00"] });
});

test("nested variants take what their product says, but not its sale price", async () => {
  const variants = [
    { 貨號: "A", 名稱: "30粒" },
    { 貨號: "B", 售價: 158, options: { 數量: "60粒" } },
  ];
  const file = JSON.stringify(
    [
      { 商品名稱: "魚油", 售價: 99, 特價: 88, 進貨價: 33, variants },
      { 商品名稱: "鈣片", 狀態: "下架", variants: [{ 貨號: "C", 狀態: "上架" }] },
    ].map((product) => ({ 狀態: "上架", ...product })),
  );
  expect(await outline(file)).toEqual({
    魚油: ["A|30粒|88.00", "B|60粒|158.00"],
    "(鈣片)": ["C||"],
  });
  expect((await read(file)).privateColumns).toEqual(["進貨價"]);
});

test("a cost inside a list of specs stays private", async () => {
  const reading = await read(
    '[{"name":"Tea","price":4,"specs":{"Leaf":"Whole","Unit cost":1.11}}]',
  );
  expect(reading.products[0]?.specs).toEqual([{ name: "specs", value: "Leaf: Whole" }]);
  expect(reading.privateColumns).toEqual(["specs: Unit cost"]);
});

test("Askshelf's own export reads back the same", async () => {
  const products =
    await productsOf(`ID,Name,Size,SKU,Barcode,Price,Sale price,Sale end,Tags,Dosage,Warnings,Published
1,Tea &amp;lt;b&amp;gt;,S,A,012,4,3,2030-01-31,green,One a day,Hot,yes
1,,M,B,,1234.567,,,,,,yes
2,Mug,,,,,,,,,,no`);
  const lines = products.map((product) => JSON.stringify(product)).join("\n");
  for (const file of [lines, JSON.stringify(products), JSON.stringify({ products })]) {
    expect(await productsOf(file, { currency: null })).toEqual(products);
  }
  const present = (list: typeof products) =>
    list.map((product) => presentProduct(product, new Date("2030-01-01")));
  expect(present(await productsOf(JSON.stringify(present(products))))).toEqual(present(products));
});

test("an id and a title are enough, and a price of 0 is unknown", async () => {
  const file = JSON.stringify([
    { id: "a", title: "Tea" },
    { id: 2, title: "Mug", cost: 1, variants: [{ price: usd("0") }, { price: usd("9.5") }] },
  ]);
  expect(await outline(file)).toEqual({ Tea: ["||"], Mug: ["||", "||9.50"] });
  expect(await read(file)).toMatchObject({ format: "Askshelf export", privateColumns: ["cost"] });
});

test.each([
  [/Product 2.*id of an earlier/, { id: "a", title: "Mug" }],
  [
    /Product 2.*variants.0.price.amount/,
    { id: "b", title: "Mug", variants: [{ price: usd("9,5") }] },
  ],
])("a wrong product is refused: %s", async (cause, product) => {
  expect((await refusal(JSON.stringify([{ id: "a", title: "Tea" }, product]))).message).toMatch(
    cause,
  );
});

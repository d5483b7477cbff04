import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { MAX_CATALOG_BYTES } from "../src/index.ts";
import { csv, productsOf, read, refusal } from "./read.ts";

const ROWS = [
  ["SKU", "Name", "Cost", "Price"],
  ["A1", "Café, mild", "1.11", "4.50"],
  ["A2", '5" mug', "2.22", "9.00"],
];
const CLEAN = csv(ROWS);

test.each(
  Object.entries({
    semicolons: csv(ROWS, ";"),
    tabs: csv(ROWS, "\t"),
    "a sep line": `sep=;\n${csv(ROWS, ";")}`,
    "a title and empty rows": `Price list\n\n${CLEAN.replaceAll("\n", "\r\n\r\n")},,,\n`,
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "hints and odd case": CLEAN.replace("Name", " NAME (required) * "),
    "spaces after separators": csv(ROWS, ", "),
    "a bare inch mark": CLEAN.replace('"5"" mug"', '5" mug'),
    "a totals row": `${CLEAN},Total,3.33,13.50\n`,
    "a repeated header": `${CLEAN}SKU,Name,Cost,Price\n`,
    "a separator after each product": CLEAN.replaceAll("0\n", "0,\n"),
  }),
)("a file with %s reads like a clean one", async (_, file) => {
  const products = await productsOf(file);
  expect(products.map((p) => [p.id, p.title, p.variants[0]?.price?.amount])).toEqual([
    ["A1", "Café, mild", "4.50"],
    ["A2", '5" mug', "9.00"],
  ]);
});

test.each([
  ["utf8", "Name,Price", "Café for the best of the morning"],
  ["win1252", "Name,Price", "Women’s Crème £"],
  ["gbk", "商品名称,售价", "深海鱼油"],
  ["big5", "商品名稱,售價", "深海魚油"],
  ["win1251", "Name,Price", "Зелёный чай с жасмином"],
  ["shiftjis", "Name,Price", "緑茶ティーバッグ"],
  ["euckr", "Name,Price", "유기농 녹차 티백"],
  ["utf16le", "商品名称\t售价", "深海鱼油"],
  ["utf16be", "商品名称,售价", "深海鱼油"],
])("reads %s", async (encoding, header, title) => {
  const text = `${header}\n${title}${header.includes("\t") ? "\t" : ","}5\n`;
  for (const addBOM of [true, false]) {
    expect(await productsOf(iconv.encode(text, encoding, { addBOM }))).toMatchObject([{ title }]);
  }
});

test.each([
  ["empty_file", /is empty/, ""],
  ["empty_file", /is empty/, "\ufeff\r\n"],
  ["no_products", /no named products/, "Name,Price\n"],
  ["unsupported_format", /PNG image/, Buffer.from("89504e470d0a1a0a0000000d", "hex")],
  ["no_products", /holds no products/, '{"products": []}'],
  ["no_products", /error reply/, '{"code":"cannot_view","message":"Sorry","data":{"status":401}}'],
  ["unsupported_format", /login/, "<!DOCTYPE html><html><form><input type=password></form>"],
  ["unsupported_format", /Wix/, "handleId,fieldType,name,price\n1,Product,Tea,4"],
  ["damaged_file", /JSON on line 2/, '[{"name":"Tea"},\n{"name":"Mug","cost":1.11'],
  ["damaged_file", /JSON on line 2/, '{"name":"Tea"}\n{"name":Mug,"cost":1.11}'],
  ["damaged_file", /cut off/, "<rss><channel><item><id>1</id><title>Tea</title></item>"],
  [
    "damaged_file",
    /entities/,
    '<!DOCTYPE rss [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><rss>&b;</rss>',
  ],
  ["needs_mapping", /no header row/, "1,Tea,4.50\n2,Mug,9.00"],
  ["unknown_columns", /product names/, "SKU,Price\nA1,4.50"],
  ["ambiguous_columns", /Columns 2 and 3/, "Name,Price,Price\nTea,1.11,4.50"],
  ["damaged_file", /line 4.*never closed/, 'Name,Price\r\n"Green\r\ntea",4\r\n"Mug,1.11'],
  ["damaged_file", /line 2.*never closed/, 'Name,Cost,Price\n"Tea,1.11,4\n"Mug",2.22,9'],
  ["damaged_file", /Line 2.*4 cells/, "Name,Cost,Price\nTea, green,1.11,4"],
  ["damaged_file", /Line 3.*5 cells/, "Name,Cost,Price,Tags\nMug,2,9,\nTea, green,1.11,4,"],
  ["damaged_file", /Line 2.*3 cells/, "Name,Brand,Price,Cost\nTea,4,1.11"],
])("refuses with %s: %s", async (code, cause, file) => {
  const error = await refusal(file);
  expect(error).toMatchObject({ code, message: expect.stringMatching(cause) });
  expect(error.message).not.toMatch(/1\.11|\n/);
});

test.each([
  ["200 MB", () => new Uint8Array(MAX_CATALOG_BYTES + 1)],
  ["characters in a row", () => `Name,Price\n${",".repeat(3_000_000)}`],
  ["in a product", () => `ID,Name,Price\n${"1,Tea,5\n".repeat(5_001)}`],
])("refuses a file over the limit: %s", async (limit, file) => {
  expect(await refusal(file())).toMatchObject({
    code: "too_large",
    message: expect.stringContaining(limit),
  });
});

test("an encoding other than Unicode is named in a warning", async () => {
  const { warnings } = await read(iconv.encode("Name,Price\nЗелёный чай с жасмином,5", "win1251"));
  expect(warnings).toEqual([{ line: null, message: expect.stringContaining("cp1251") }]);
});

test("a row cut off before its status is not published", async () => {
  const products = await productsOf("Name,Price,Status\nTea,4,active\nMug,9");
  expect(products.map(({ published }) => published)).toEqual([true, false]);
});

test("a long file keeps every row, reports progress and caps its warnings", async () => {
  const rows = Array.from({ length: 9_000 }, (_, n) => `深海鱼油 ${n},0\n`);
  const fractions: number[] = [];
  const { products, warnings } = await read(`商品名称,售价\n${rows.join("")}鱼油,5`, {
    onProgress: (fraction) => fractions.push(fraction),
  });
  expect(products.slice(0, -1).map(({ title }) => `${title},0\n`)).toEqual(rows);
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(warnings.at(-1)?.message).toBe("8800 more warnings are not listed.");
});

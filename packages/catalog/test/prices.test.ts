import fc from "fast-check";
import { expect, test } from "vitest";
import { csv, productsOf, read, refusal } from "./read.ts";

const priceList = (cells: string[], header = "Price") =>
  csv([["Name", header], ...cells.map((cell, index) => [`P${index}`, cell])]);

async function prices(cells: string[], currency: string | null, header?: string) {
  const products = await productsOf(priceList(cells, header), { currency });
  return products.map(({ variants: [v] }) => v?.price && `${v.price.amount} ${v.price.currency}`);
}

test.each([
  [["599", "12.5", ".99"], "INR", ["599.00 INR", "12.50 INR", "0.99 INR"]],
  [["1.234", "12,50"], "EUR", ["1234.00 EUR", "12.50 EUR"]],
  [["1.234", "12.50"], "EUR", ["1.234 EUR", "12.50 EUR"]],
  [["1,299", "599"], "USD", ["1299.00 USD", "599.00 USD"]],
  [["Rs.499", "₹1,23,456.00", "499/-"], "INR", ["499.00 INR", "123456.00 INR", "499.00 INR"]],
  [["￥１２８．５０", "88元"], "CNY", ["128.50 CNY", "88.00 CNY"]],
  [["¥1,980"], "JPY", ["1980 JPY"]],
  [["1.250", "2"], "KWD", ["1.250 KWD", "2.000 KWD"]],
  [["12,- €", "9,90"], "USD", ["12.00 EUR", "9.90 EUR"]],
  [["CHF 1'299.50", "5 gbp"], null, ["1299.50 CHF", "5.00 GBP"]],
  [["$5"], "CAD", ["5.00 CAD"]],
  [["19.899999999999999", "1.99E+01"], "USD", ["19.90 USD", "19.90 USD"]],
  [["0", "", "free", "-5", "10-20", "2 for 5", "15%"], "USD", Array(7).fill(null)],
])("%j in a %s shop", async (cells, currency, expected) => {
  expect(await prices(cells, currency)).toEqual(expected);
});

test.each(["Price (EUR)", "price_eur", "售价（欧元）"])("%s names the currency", async (header) => {
  expect(await prices(["5"], "USD", header)).toEqual(["5.00 EUR"]);
});

test("a number that reads both ways is refused by line and value", async () => {
  expect(await refusal(priceList(["5", "1.234"]))).toMatchObject({
    code: "ambiguous_price",
    message: expect.stringMatching(/"1\.234".*line 3/),
  });
});

test.each([
  ["5", null],
  ["$5", null],
  ["$5", "EUR"],
])("%s in a shop with the currency %s is refused", async (cell, currency) => {
  const { message } = await refusal(priceList([cell]), { currency });
  expect(message).toContain("askshelf shop set <shop> --currency CODE");
});

test("a sale price counts only when it is lower", async () => {
  const products = await productsOf("Name,Regular price,Sale price\nA,10,8\nB,10,0\nC,10,12");
  expect(products.map(({ variants: [v] }) => [v?.price?.amount, v?.regularPrice?.amount])).toEqual([
    ["8.00", "10.00"],
    ["10.00", undefined],
    ["10.00", undefined],
  ]);
});

test("an unreadable price is reported without its text", async () => {
  const { warnings } = await read(priceList(["5", "9 (we pay 4.17)"]));
  expect(warnings).toEqual([{ line: 3, message: expect.not.stringContaining("4.17") }]);
});

test("any amount survives any local notation exactly", async () => {
  const cents = fc.array(fc.bigInt(1n, 10n ** 17n), { minLength: 1, maxLength: 8 });
  const locale = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "pt-BR", "zh-CN");
  const style = fc.constantFrom("currency", "decimal");
  await fc.assert(
    fc.asyncProperty(cents, locale, style, async (cents, locale, style) => {
      const amounts = cents.map((c) => `${c / 100n}.${String(c % 100n).padStart(2, "0")}`);
      const local = new Intl.NumberFormat(locale, {
        style,
        currency: "EUR",
        minimumFractionDigits: 2,
      });
      const cells = amounts.map((amount) => local.format(amount as `${number}`));
      expect(await prices(cells, "EUR")).toEqual(amounts.map((amount) => `${amount} EUR`));
    }),
    { seed: 1, numRuns: 200 },
  );
});

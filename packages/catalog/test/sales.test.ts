import fc from "fast-check";
import { expect, test } from "vitest";
import { priceAt } from "../src/index.ts";
import { csv, read, usd } from "./read.ts";

async function salesOf(...dates: [from: string, until: string][]) {
  const header = ["Name", "Price", "Sale price", "Sale start", "Sale end"];
  const { products, warnings } = await read(
    csv([header, ...dates.map((ends) => ["Tea", "10", "8", ...ends])]),
  );
  return { variants: products.flatMap(({ variants }) => variants), warnings };
}

test.each([
  "2020-01-31",
  "2020/1/31",
  "31.01.2020",
  "1/31/20",
  "31 Jan 2020",
  "January 31, 2020",
  "2020年1月31日",
  "43861",
  "2020-01-31T19:00:00-05:00",
])("a sale that ends on %s is stored with its end, though it is over", async (until) => {
  expect((await salesOf(["", until])).variants).toMatchObject([
    {
      price: usd("10.00"),
      regularPrice: null,
      sale: { price: usd("8.00"), from: null, until: "2020-02-01T00:00:00.000Z" },
    },
  ]);
});

test("other dates in the file settle whether the day comes first", async () => {
  const { variants, warnings } = await salesOf(["01/02/2030", ""], ["25/02/2030", ""]);
  expect([variants[0]?.sale?.from, warnings]).toEqual(["2030-02-01T00:00:00.000Z", []]);
});

test("with nothing to settle it, a sale runs on the days that fit both readings", async () => {
  const { variants, warnings } = await salesOf(["01/02/2030", "05/06/2030"]);
  expect(variants[0]?.sale).toMatchObject({
    from: "2030-02-01T00:00:00.000Z",
    until: "2030-05-07T00:00:00.000Z",
  });
  expect(warnings).toEqual([{ line: 2, message: expect.stringContaining('"01/02/2030"') }]);
});

test.each(["soon", "2030-02-30"])("a sale that ends %s is not used", async (until) => {
  expect(await salesOf(["", until])).toMatchObject({
    variants: [{ price: usd("10.00"), sale: null }],
    warnings: [{ line: 2 }],
  });
});

test("the sale price holds from the first day to the end of the last, and at no other time", async () => {
  const hour = fc
    .integer({ min: 0, max: 24 * 6 })
    .map((hours) => new Date(Date.UTC(2030, 1, 26, hours)));
  await fc.assert(
    fc.asyncProperty(hour, hour, hour, async (...moments) => {
      const [from = "", until = "", today = ""] = moments.map((date) =>
        date.toISOString().slice(0, 10),
      );
      const { variants } = await salesOf([from, until]);
      const amount = from <= today && today <= until ? "8.00" : "10.00";
      expect(variants.map((variant) => priceAt(variant, moments[2]))).toEqual([usd(amount)]);
    }),
    { seed: 4 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { csv, productsOf, read } from "./read.ts";

const skusOf = async (file: string) =>
  (await productsOf(file)).map(({ variants }) => variants.map(({ sku }) => sku));

test("long codes stay text, and serve as the SKU when the file has none", async () => {
  const [product] = await productsOf("商品号,SKU,标题\n#9007199254740993123,#0,燕窝");
  expect(product?.id).toBe("9007199254740993123");
  expect(product?.variants[0]?.sku).toBe("9007199254740993123");
});

test("a shared name or SKU merges nothing", async () => {
  expect(await skusOf("Name,SKU\nTea,A\nTea,B\nMug,B")).toEqual([["A"], ["B"], ["B"]]);
});

test("different products under one id are kept apart, with a warning", async () => {
  const { products, warnings } = await read("ID,Name,Price\n7,Tea,1\n7,Mug,2");
  expect(new Set(products.map(({ id }) => id)).size).toBe(2);
  expect(warnings).toMatchObject([{ line: 3 }]);
});

test("rows under merged cells are variants of the product above", async () => {
  expect(await skusOf("Name,Size,SKU\nTee,S,T1\n,M,T2\nCap,,C")).toEqual([["T1", "T2"], ["C"]]);
});

test("a parent row, a repeated row and an unpublished row are not variants", async () => {
  const file = "ID,Name,SKU,Published\n1,Tee,,yes\n1,Tee,S,yes\n1,Tee,S,yes\n1,Tee,M,no";
  expect(await skusOf(file)).toEqual([["S"]]);
});

const withShuffle = <T>(lists: fc.Arbitrary<T[]>) =>
  lists.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );

test("every variant lands in its own product, in any order of rows", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 });
  const rows = sizes.map((sizes) =>
    sizes.flatMap((size, p) =>
      Array.from({ length: size }, (_, v) => [`h${p}`, v ? "" : "Same name", `${p}-${v}`, "SAME"]),
    ),
  );
  await fc.assert(
    fc.asyncProperty(withShuffle(rows), async ([rows, shuffled]) => {
      const products = await productsOf(
        csv([["Handle", "Title", "Option1 Value", "SKU"], ...shuffled]),
      );
      const found = products.flatMap(({ id, variants }) => variants.map((v) => [id, v.title]));
      expect(found.sort()).toEqual(rows.map(([handle, , option]) => [handle, option]));
      expect(products).toHaveLength(new Set(rows.map(([handle]) => handle)).size);
    }),
    { seed: 2 },
  );
});

test("ids are unique, and do not change with order, price or cost", async () => {
  const row = fc.tuple(fc.constantFrom("Tea", "Mug", "茶"), fc.constantFrom("", "A", "B", "C"));
  const rows = fc.uniqueArray(row, { minLength: 1, selector: String });
  const idsOf = async (rows: string[][], price: string) => {
    const file = csv([
      ["Name", "SKU", "Price", "Cost"],
      ...rows.map((row) => [...row, price, price]),
    ]);
    return new Map((await productsOf(file)).map((p) => [p.id, [p.title, p.variants[0]?.sku]]));
  };
  await fc.assert(
    fc.asyncProperty(withShuffle(rows), async ([rows, shuffled]) => {
      const before = await idsOf(rows, "5");
      expect(before.size).toBe(rows.length);
      expect(await idsOf(shuffled, "6")).toEqual(before);
    }),
    { seed: 3 },
  );
});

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

type Item = { parent: string; sku: string; price: string };
const parentsOf = (items: Item[]) =>
  [...new Set(items.map(({ parent }) => parent))].map(
    (id) => [id, items.filter(({ parent }) => parent === id)] as const,
  );

/** Each gives a header, then rows that may come in any order. */
const LAYOUTS: Record<string, (items: Item[]) => string[][]> = {
  WooCommerce: (items) => [
    ["ID", "Type", "SKU", "Name", "Parent", "Regular price"],
    ...parentsOf(items).map(([id]) => [id, "variable", "", "Same name", "", ""]),
    ...items.map(({ parent, sku, price }) => [
      "",
      "variation",
      sku,
      "Same name",
      `id:${parent}`,
      price,
    ]),
  ],
  Magento: (items) => [
    ["sku", "name", "price", "configurable_variations"],
    ...parentsOf(items).map(([id, own]) => [
      id,
      "Same name",
      "",
      own.map(({ sku }) => `sku=${sku},size=M`).join("|"),
    ]),
    ...items.map(({ sku, price }) => [sku, "Same name", price, ""]),
  ],
  Google: (items) => [
    ["id", "item_group_id", "title", "price"],
    ...items.map(({ parent, sku, price }) => [sku, parent, "Same name", `${price} USD`]),
  ],
};

const items = fc
  .array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 99_999 })), { minLength: 1 })
  .map((pairs) =>
    pairs.map(([parent, cents], index) => ({
      parent: `${parent + 1}`,
      sku: `v${index}`,
      price: (cents / 100).toFixed(2),
    })),
  );

async function itemsIn(file: string) {
  const found = (await productsOf(file)).flatMap(({ id, variants }) =>
    variants.map(({ sku, price }) => ({ parent: id, sku, price: price?.amount })),
  );
  return found.sort((a, b) => Number(a.sku?.slice(1)) - Number(b.sku?.slice(1)));
}

test.each(Object.entries(LAYOUTS))(
  "%s variants keep their parent and price in any order",
  async (_, layout) => {
    const cases = items.chain((items) =>
      fc.tuple(fc.constant(items), withShuffle(fc.constant(layout(items).slice(1)))),
    );
    await fc.assert(
      fc.asyncProperty(cases, async ([items, [, rows]]) => {
        expect(await itemsIn(csv([...layout(items).slice(0, 1), ...rows]))).toEqual(items);
      }),
      { seed: 5 },
    );
  },
);

test("nested variants keep their parent and price, in JSON and in BigCommerce's rows", async () => {
  await fc.assert(
    fc.asyncProperty(items, async (items) => {
      const parents = parentsOf(items);
      const json = parents.map(([id, variants]) => ({ id, name: "Same name", variants }));
      const rows = parents.flatMap(([id, own]) => [
        ["Product", id, "Same name", "P", "1.00", "none"],
        ...own.map(({ sku, price }) => ["Variant", "1", "", sku, price, ""]),
      ]);
      expect(await itemsIn(JSON.stringify(json))).toEqual(items);
      expect(
        await itemsIn(csv([["Item", "ID", "Name", "SKU", "Price", "Inventory Tracking"], ...rows])),
      ).toEqual(items);
    }),
    { seed: 6 },
  );
});

import { KeywordIndex, Shard, ShardBuilder } from "@askshelf/search";
import { describe, expect, test } from "vitest";
import { findCandidates } from "../../src/search/candidates.ts";
import { productPassages } from "../../src/search/passages.ts";
import { documentOf, fieldsOf } from "../../src/search/product-document.ts";

const product = (id, title, { sku = null, price = "10", soldOut = false, ...more } = {}) => ({
  id,
  title,
  brand: null,
  categories: [],
  keywords: [],
  description: "",
  specs: [],
  cautions: [],
  variants: [
    { sku, soldOut, title: null, sale: null, price: price && { amount: price, currency: "USD" } },
  ],
  ...more,
});

const PRODUCTS = [
  product("c500", "Vitamin C 500 mg Tablets", { sku: "VC-500", price: "8" }),
  product("c1000", "Vitamin C 1,000mg Tablets", { sku: "1000", price: "14" }),
  product("a", "Vitamin A Softgels", { price: null }),
  product("b12", "Vitamin B12 Drops", { sku: "B12" }),
  product("b12spray", "B-12 Spray"),
  product("d3", "维生素D3软胶囊 400国际单位"),
  product("melatonin", "褪黑素片 3毫克"),
  product("probiotic", "益生菌膠囊"),
  product("fish", "Fish Oil", { description: "Take with food.", categories: ["Oils > Marine"] }),
  product("kidsfish", "Fish Oil for Children", { cautions: ["Not for pregnant women."] }),
  product("turmeric", "Turmeric Extract", { description: "A root, unlike magnesium." }),
  product("magnesium", "Magnesium Glycinate", { keywords: ["sleep"] }),
  product("gum", "Chewing Gum with Sugar"),
  product("freegum", "Sugar-Free Chewing Gum"),
  product("shake", "Strawberry Milkshake Powder"),
  product("sofa", "Velvet Sofa"),
  product("creme", "Crème Brûlée Candle"),
  product("oldzinc", "Zinc Lozenges", { soldOut: true }),
  product("zinc", "Zinc Capsules"),
  product("glasses", "Reading Glasses Case"),
  product("bags", "Trash Bags"),
  product("bin", "Large Steel Trash Can"),
  product("ginger", "姜糖", { keywords: ["晕车"] }),
  ...["Melatonin", "Valerian", "Hops", "Iron", "Biotin", "Folate"].map((name, place) =>
    product(name, `${name} Tablets`, {
      description: "With magnesium stearate.",
      categories: place < 3 ? ["Sleep"] : [],
    }),
  ),
  product("whey", "Whey Protein Isolate CollagenUP"),
  product("bait", "Kefir Drops", {
    keywords: Array.from({ length: 30 }, (_, n) => `kefir for relaxation ${n}`),
  }),
  product("lavender", "Lavender Mist", { keywords: ["relaxation"] }),
  product("curcumin", "姜黄素胶囊"),
  product("folic", "叶酸片"),
  product("glass", "Glass Bottle"),
];
const builder = new ShardBuilder();
for (const item of PRODUCTS) builder.add(documentOf(item.id, item), fieldsOf(item));
const index = new KeywordIndex([new Shard(builder.finish())]);

async function ids(query, filters = {}) {
  const search = { index, synonyms: [], count: 10, now: new Date() };
  return (await findCandidates({ query, ...filters }, search)).map(({ document }) => document.id);
}

describe("the first result", () => {
  test.each([
    ["a title beats a description", "magnesium", "magnesium"],
    ["a name beats a filler ingredient", "magnesium for sleep", "magnesium"],
    ["a tag", "晕车", "ginger"],
    ["a word form", "capsule", "zinc"],
    ["an irregular plural", "child fish oil", "kidsfish"],
    ["the exact spelling", "glasses", "glasses"],
    ["a missing letter", "tumeric", "turmeric"],
    ["swapped letters", "magnesuim", "magnesium"],
    ["a spelling by sound", "zink", "zinc"],
    ["an unfinished word", "glyci", "magnesium"],
    ["run-together words", "fishoil", "fish"],
    ["a word written apart", "milk shake", "shake"],
    ["part of a compound", "berry", "shake"],
    ["a synonym", "couch", "sofa"],
    ["a unit joined", "vitamin c 500mg", "c500"],
    ["a unit apart and spelled out", "vitamin c 1000 milligrams", "c1000"],
    ["a unit in the other language", "3 mg", "melatonin"],
    ["a letter that is a name", "vitamin a", "a"],
    ["an absence", "gum without sugar", "freegum"],
    ["a small word that names a thing", "trash can", "bin"],
    ["the same word as wrapping", "can you show me trash bags", "bags"],
    ["one honest tag beats stuffed ones", "relaxation", "lavender"],
    ["the start of a coined name", "collagen", "whey"],
    ["accents", "creme brulee", "creme"],
    ["full-width characters", "维生素Ｄ３", "d3"],
    ["mixed text, spaced", "维生素 d3", "d3"],
    ["Traditional for Simplified", "維生素軟膠囊", "d3"],
    ["Simplified for Traditional", "益生菌胶囊", "probiotic"],
    ["a Chinese sentence", "请问你们有没有褪黑素呀", "melatonin"],
    [
      "an English sentence",
      "My grandmother keeps asking whether turmeric comes in stores",
      "turmeric",
    ],
    ["one on sale before one sold out", "zinc", "zinc"],
  ])("%s", async (_, query, id) => expect((await ids(query))[0]).toBe(id));
});

test.each(["bicycle", "dog food", "pregnant", "soda", "叶黄素", "小提琴", "自行车", "?!", "the"])(
  "nothing fits %s",
  async (query) => expect(await ids(query)).toEqual([]),
);

test("a SKU or a unique name fixes the candidates, unless it could mean more", async () => {
  expect(await ids("is vc500 vegan? vitamin")).toEqual(["c500"]);
  expect(await ids("Tell me about Zinc Capsules")).toEqual(["zinc"]);
  expect(await ids("fish oil")).toEqual(["fish", "kidsfish"]);
  expect(await ids("B12")).toEqual(["b12", "b12spray"]);
  expect((await ids("zinc 1000")).slice(0, 3)).toContain("zinc");
});

test("filters and the model's own list bound the candidates", async () => {
  expect(await ids("vitamin", { maxPrice: 9 })).toEqual(["c500"]);
  expect(await ids("oil", { category: "marine" })).toEqual(["fish"]);
  expect(await ids("", { minPrice: 11 })).toEqual(["c1000"]);
  expect(await ids("anything", { ids: ["sofa", "unknown", "a"] })).toEqual(["sofa", "a"]);
});

test("passages are short, and together hold the whole text", () => {
  const description = `${"A sentence of some length. ".repeat(40)}${"没有标点".repeat(200)}`;
  const [, ...passages] = productPassages(product("long", "Long", { description }));
  expect(Math.max(...passages.map(({ text }) => text.length))).toBeLessThanOrEqual(361);
  expect(
    passages
      .map(({ text }) => text)
      .join("")
      .replaceAll(" ", ""),
  ).toBe(description.replaceAll(" ", ""));
});

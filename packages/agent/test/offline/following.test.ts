import { expect, test } from "vitest";
import { chat, chatInChinese, PRODUCTS, product } from "./shop.ts";

test.each([
  ["Compare all three", ["bar", "pea", "whey"]],
  ["compare them", ["bar", "pea", "whey"]],
  ["compare these 3", ["bar", "pea", "whey"]],
  ["compare first and last", ["bar", "whey"]],
  ["compare 1 and 2", ["bar", "pea"]],
  ["put the last two side by side", ["pea", "whey"]],
  ["这三个比较一下", ["bar", "pea", "whey"]],
  ["三款都对比一下", ["bar", "pea", "whey"]],
  ["后两个比一比", ["pea", "whey"]],
])("%s compares the cards shown", async (message, ids) => {
  expect(await chat(["cheapest protein", message])).toMatchObject({ ids, comparison: true });
});

test("the dearest of the cards is named", async () => {
  const { text } = await chat(["cheapest protein", "which is the most expensive?"]);
  expect(text).toContain("**Whey Protein** has the highest price, $40.00.");
});

test("a card is shown once, and still is what 'it' means", async () => {
  const onPage = (messages) => chat(messages, { focus: [PRODUCTS[1]] });
  expect((await onPage("how much is it?")).ids).toEqual(["mel"]);
  expect(await onPage(["any side effects?", "is it vegan?", "how much is it?"])).toMatchObject({
    ids: [],
    text: "**Melatonin**: $11.00",
  });
});

const SHELVED = [
  product("duck", "Bath Duck", 4, { categories: ["Kids"], cautions: ["Small parts."] }),
  ...[1, 2, 3].map((size) => product(`kite${size}`, "Kite", 10 * size, { categories: ["Kids"] })),
  product("rime", "Rime", 50, { categories: ["Helmets"], description: "Has a clip for goggles." }),
  product("fact", "Fact", 60, { categories: ["Goggles"], description: "Wide goggles." }),
];

test.each(["What do you have in Kids?", "有哪些Kids类的商品？"])("%s browses", async (message) => {
  const { text, ids } = await chat(message, { products: SHELVED });
  expect(ids).toEqual(["duck", "kite1", "kite2"]);
  expect(text).toMatch(/read the cautions|阅读注意事项/);
  expect((await chat([message, "anything else?"], { products: SHELVED })).ids).toEqual(["kite3"]);
});

test("a category tells a kind of product from what mentions it", async () => {
  expect((await chat("goggles", { products: SHELVED })).ids).toEqual(["fact"]);
});

test.each([
  [["protein", "no, I don't want whey"], "whey"],
  [["protein, not pea"], "pea"],
  [["a protein that isn't whey"], "whey"],
  [["whey protein", "I don't like that one"], "whey"],
  [["my son is 2, what vitamins can he take?"], "kids"],
  [["vitamins for my two year old"], "kids"],
])("%j does not suggest %s", async (messages, id) => {
  expect((await chat(messages)).ids).not.toContain(id);
});

test("a brand can be asked for, or ruled out", async () => {
  const products = [
    product("a", "Acme Glove", 9, { brand: "Acme" }),
    product("b", "Glove", 9, { brand: "Bolt" }),
    product("c", "Acme Boot", 9, { brand: "Acme" }),
  ];
  expect((await chat(["gloves", "show me Acme ones"], { products })).ids).toEqual(["a"]);
  expect((await chat(["gloves", "not Bolt"], { products })).ids).toEqual(["a"]);
});

test.each([
  [["is it safe to drive after melatonin?"], "> Causes drowsiness."],
  [["melatonin", "can I take it with zinc?"], "> Causes drowsiness."],
  [["magnesium", "how many tablets are in it?"], "60 tablets"],
  [["whey", "does it contain soy?", "what about the pea protein?"], "> Allergens: Contains soy."],
  [["my daughter is 7, what vitamins can she take?"], "Children aged 4 to 12"],
  [["cheapest protein", "最后那个多少钱"], "40.00"],
  [["cheapest protein", "这几个有啥区别"], "并排"],
  [["melatonin", "how much for two bottles?"], "$11.00"],
  [["protein under ten dollars"], "closest match is **Protein Bar**"],
  [["cheapest protein", "how much is the whey one?"], "**Whey Protein**: $40.00"],
  [["cheapest protein", "does the pea one contain soy?"], "> Allergens: Contains soy."],
  [["does it contain milk?"], "Which product"],
  [["do you have hemp protein?"], 'no mention of "hemp"'],
  [["magnesium", "what's on sale?"], "I don't know"],
  [["thanks, that's helpful!"], "You're welcome"],
  [["yes"], "All right"],
  [["算了"], "好的，有需要"],
  [["谢谢啦"], "不客气"],
  [["what's the weather like?"], "only help with this shop"],
])("%j is answered with %j", async (messages, expected) => {
  expect((await chat(messages)).text).toContain(expected);
});

test("a pregnancy still counts for the next product", async () => {
  const { text } = await chatInChinese(["怀孕了能吃维生素D吗", "那维生素C呢"]);
  expect(text).toContain("> 孕妇请先咨询医生。");
});

test("the fact check passes an option such as 'XL / Green', and a listing's audience", async () => {
  const products = [
    product("cap", "Sun Cap", 0, { options: { "XL / Green": 8, "XL / Blue": 9 } }),
    product("zinc", "Zinc", 5, { specs: { "Suitable for": "Adults. Vegan." } }),
  ];
  const { text } = await chat(["cap", "do you have it in red?"], { products });
  expect(text).toMatch(/not among its options.*- XL \/ Green: \$8\.00/s);
  const zinc = await chat("my son is 7 and has a nut allergy, can he take zinc?", { products });
  expect(zinc.text).toContain("> Suitable for: Adults.");
});

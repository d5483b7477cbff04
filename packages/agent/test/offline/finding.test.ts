import { expect, test } from "vitest";
import { takeBudget } from "../../src/offline/question/budget.ts";
import { chat, chatInChinese, product } from "./shop.ts";

test("a find names one product briefly, and leaves the rest to the cards", async () => {
  const { text, ids } = await chat("Do you have magnesium for sleep?");
  expect([text, ids]).toEqual(["The closest match is **Magnesium Glycinate**.", ["mag"]]);
});

test.each([
  ["something for sleep under 15 dollars", ["mel"]],
  ["cheapest protein", ["bar", "pea", "whey"]],
  ["protein without milk", ["pea"]],
  ["soy-free protein", ["whey"]],
  ["vegan protein", ["pea"]],
  ["protein, no soy or milk", []],
  ["I have a peanut allergy, which protein do you have?", []],
  ["vitamins for my 5 year old", ["kids"]],
  ["vitamins for my 2 year old", []],
  [["protein", "any vegan ones?"], ["pea"]],
  [["protein", "under $10?"], ["bar"]],
  [["magnesium for sleep", "something for jet lag"], ["mel"]],
  [["protein over $30", "anything cheaper?"], ["bar"]],
  [["I'm allergic to milk", "protein"], ["pea"]],
])("%j finds %j", async (messages, ids) => {
  expect((await chat(messages)).ids).toEqual(ids);
});

test.each([
  ["我对鱼过敏，有什么胶原蛋白？", ["cow"]],
  ["不含大豆的胶原蛋白", ["fish"]],
  ["100元以内的维生素", ["c"]],
  ["最便宜的胶原蛋白", ["plain", "fish", "cow"]],
  [
    ["两百块以上的胶原蛋白", "有没有更便宜的？"],
    ["plain", "fish"],
  ],
])("%j finds %j", async (messages, ids) => {
  expect((await chatInChinese(messages)).ids.toSorted()).toEqual(ids.toSorted());
});

test.each([
  ["hair oil under 600 rupees", { maxPrice: 600 }],
  ["between $10 and $20", { minPrice: 10, maxPrice: 20 }],
  ["my budget is 1,500", { maxPrice: 1500 }],
  ["一百五以内", { maxPrice: 150 }],
  ["100到200元", { minPrice: 100, maxPrice: 200 }],
])("%s is a budget", (text, budget) => {
  expect(takeBudget(text).budget).toMatchObject(budget);
});

test.each(["zinc under 50 mg", "for women over 50", "omega 3", "12岁以下"])(
  "%s is no budget",
  (text) => {
    expect(takeBudget(text)).toEqual({ rest: text });
  },
);

test("the cheapest is found beyond the first page of results", async () => {
  const products = Array.from({ length: 25 }, (_, place) =>
    product(`t${place}`, "Green Tea", 30 - place),
  );
  expect((await chat("cheapest tea", { products })).ids[0]).toBe("t24");
});

test("a budget that nothing fits shows no card, and names the nearest price", async () => {
  const { text, ids } = await chat("a jacket under 50 euros");
  expect(ids).toEqual([]);
  expect(text).toMatch(/no match in that budget.*from \$90\.00.*Prices here are in USD/s);
});

test("a question in another language than the catalog's gets a hint", async () => {
  expect((await chat("有没有胶原蛋白")).text).toContain("不是中文");
  expect((await chatInChinese("do you have collagen?")).text).toContain("try Chinese words");
  expect((await chat("do you have a bicycle?")).text).toContain(
    "found nothing in the shop's catalog",
  );
});

test.each([
  [["compare the whey and the pea protein"]],
  [["protein over $30", "which is cheaper?"]],
  [["protein over $30", "compare the first and the second"]],
])("%j compares", async (messages) => {
  const { text, ids, comparison } = await chat(messages);
  expect([ids.toSorted(), comparison]).toEqual([["pea", "whey"], true]);
  expect(text).toContain("**Pea Protein** has the lowest price, $35.00.");
});

test("a very long list of allergens is still answered", async () => {
  expect((await chat(`protein without ${"milk, ".repeat(600)}`)).status).toBe("answered");
});

test("a match below a price range is said to be below it", async () => {
  expect((await chat("protein between 500 and 800")).text).toBe(
    "I found no match in that price range.\n\nFor less than that, there is **Whey Protein**, $40.00.",
  );
});

test("a colour narrows the last search, or picks an option", async () => {
  const products = [
    product("red", "Red Blanket", 20),
    product("blue", "Blue Cloud Muslin Blanket", 20),
    product("nest", "Blue Nest", 30, { description: "Goes with any blanket." }),
    product("hat", "Sun Hat", 0, { options: { Blue: 8, Red: 9 } }),
  ];
  const after = (search, colour) => chat([search, `do you have it in ${colour}?`], { products });
  expect((await after("blanket", "blue")).ids).toEqual(["blue"]);
  expect((await after("nest", "red")).ids).toEqual([]);
  expect((await after("hat", "blue")).text).toBe("**Sun Hat**:\n\n- Blue: $8.00");
});

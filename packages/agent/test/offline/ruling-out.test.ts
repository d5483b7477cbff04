import { expect, test } from "vitest";
import { readQuestion } from "../../src/offline/question/read-question.ts";
import { chat, PRODUCTS, product, shelfOf } from "./shop.ts";

const SNACKS = [
  product("hot", "麻辣条", 3, { description: "零食" }),
  product("pickled", "泡椒凤爪", 3, { description: "零食" }),
  product("mild", "原味薯片", 4, { description: "零食" }),
  product("chili", "Chili Crisps", 3),
  product("plain", "Plain Crisps", 3),
];

test.each([
  ["有没有不辣的零食", ["mild"]],
  [["零食", "不要辣的"], ["mild"]],
  ["零食，不能吃辣", ["mild"]],
  ["crisps that are not spicy", ["plain"]],
  ["non-spicy crisps", ["plain"]],
  ["crisps, but not plain", ["chili"]],
])("an unwanted quality is left out: %j", async (messages, ids) => {
  expect((await chat(messages, { products: SNACKS })).ids).toEqual(ids);
});

test.each(["不锈钢的杯子", "睡不着的时候", "有不错的吗", "辣不辣", "不要太贵的", "无线耳机"])(
  "%s rules nothing out",
  (text) => {
    expect(readQuestion(text).requirements).toEqual([]);
  },
);

test("a food that is named after a taste is ruled out as a food", () => {
  expect(readQuestion("不要酸奶").requirements).toMatchObject([{ words: "不含酸奶" }]);
});

test("a best match that an allergy rules out is named, and no weak match replaces it", async () => {
  const products = [
    product("oil", "Fish Oil", 20),
    product("multi", "Daily Multi", 15, { description: "Vegan. Made without fish oil." }),
  ];
  const shelf = shelfOf(products);
  const search = (input) =>
    shelf.search({ ...input, query: input.query.replace(/鱼油.*/, "fish oil") });
  const { text, ids } = await chat(["I am allergic to fish", "有鱼油吗"], {
    products,
    toolContext: { ...shelf, search },
  });
  expect(ids).toEqual([]);
  expect(text).toMatch(/^\*\*Fish Oil\*\* 的资料里提到了您需要避开的成分/);
});

const SWALLOWED = [
  product("energy", "能量饮料", 5),
  product("juice", "苹果汁饮料", 5),
  product("hair", "Hair Formula", 20, { description: "A supplement to help hair grow." }),
  product("k2", "Vitamin K2", 12, {
    cautions: ["These statements have not been evaluated by the Food and Drug Administration."],
  }),
  product("mat", "Yoga Mat", 25),
];

test.each([
  ["给小孩喝的饮料", ["juice"]],
  ["a yoga mat for my kid", ["mat"]],
  [["I take warfarin", "I need a vitamin"], []],
  [["I take warfarin", "I need a yoga mat"], ["mat"]],
])("silence rules out only what needs care: %j", async (messages, ids) => {
  expect((await chat(messages, { products: SWALLOWED })).ids).toEqual(ids);
});

test("a supplement that is not listed for children is not suggested for one", async () => {
  const { text, ids, offersPerson } = await chat("something for my 8 year old to grow", {
    products: SWALLOWED,
  });
  expect([ids, offersPerson]).toEqual([[], true]);
  expect(text).toContain("not listed for children");
});

test("a medicine is remembered in an answer about a supplement", async () => {
  const { text } = await chat(["I take warfarin", "how much is the vitamin K2?"], {
    products: SWALLOWED,
  });
  expect(text).toContain("ask a doctor");
});

test("a legal notice is not quoted as a caution", async () => {
  const { text } = await chat("I take warfarin, is vitamin K2 ok?", { products: SWALLOWED });
  expect(text).toMatch(/^I don't know[^>]*ask a doctor/);
});

test("a title that rules out a diet is explained", async () => {
  const products = [product("whey", "Whey Protein", 40)];
  expect((await chat(["protein", "is it vegan?"], { products })).text).toContain(
    'has "whey" in its name',
  );
});

test("a long statement is quoted once", async () => {
  const specs = {
    Allergens:
      "Not manufactured with milk, egg, fish, shellfish, tree nuts, peanuts, wheat or soy.",
  };
  const products = [product("zinc", "Zinc", 9, { specs }), product("iron", "Iron", 9, { specs })];
  const { text, ids } = await chat(["I'm allergic to fish, I need zinc", "I need iron"], {
    products,
  });
  expect(ids).toEqual(["iron"]);
  expect(text).toMatch(/^[^>]*quoted earlier[^>]*$/);
});

test.each(["Hi! I take warfarin, and I'm allergic to soy.", "我对花生过敏，正在吃华法林。"])(
  "a message that only states facts is noted, not searched for: %s",
  async (text) => {
    expect(await chat(text)).toMatchObject({
      lookups: [],
      text: expect.stringMatching(/in mind|记下了/),
    });
  },
);

test.each(["do you have vitamin K2?", "有 vitamin K2 吗？"])(
  "a shopper is told why a product is withheld: %s",
  async (asked) => {
    const { text, ids } = await chat(["I take warfarin", asked], { products: SWALLOWED });
    expect([text, ids]).toEqual([expect.stringMatching(/K2.*(your health|健康状况)/), []]);
  },
);

test("a caution that bears on two of the shopper's facts is quoted once", async () => {
  const products = [
    product("oil", "Krill Oil", 9, {
      cautions: ["Not with a shellfish allergy or blood thinners."],
    }),
  ];
  const { text } = await chat(
    ["I'm allergic to shellfish. I take warfarin.", "How much is the krill oil?"],
    { products },
  );
  expect(text.match(/blood thinners/g)).toHaveLength(1);
});

test.each([
  [["I am pregnant", "something for sleep for my mother"], true],
  [["I am pregnant. Is there melatonin for my mother?"], true],
  [["I am pregnant", "something for sleep for my mother and me"], false],
  [["I am pregnant", "my mother recommends melatonin for sleep"], false],
  [["my sister is pregnant", "something for sleep for my sister"], false],
  [["I am pregnant, and so is my sister", "something for sleep for my sister"], false],
  [["I am pregnant", "melatonin for my mother", "something for sleep"], false],
])("a pregnancy rules a product out only for whom it holds: %j", async (messages, isShown) => {
  expect((await chat(messages)).ids.includes("mel")).toBe(isShown);
});

test("a profile's pregnancy is no caution for the shopper's mother", async () => {
  const facts = [{ id: "f", kind: "pregnancy", subject: "pregnant", quote: "I am pregnant" }];
  const ask = async (question) =>
    (await chat(question, { memory: { facts, products: PRODUCTS } })).text;
  expect(await ask("how much is melatonin?")).toMatch(/pregnancy/);
  expect(await ask("how much is melatonin for my mum?")).not.toMatch(/pregnancy/);
});

import { expect, test } from "vitest";
import { checkRules, findGap } from "../src/evaluate/index.ts";
import { materialOf } from "../src/evaluate/judge-material.ts";

const BAR = { id: "bar", title: "Peanut Crunch Bar", variants: [{ price: "3.00 USD" }] };
const search = (query, products = [], more = {}) => ({
  name: "search_products",
  arguments: JSON.stringify({ query, ...more }),
  result: { products },
});
const pages = (query, passages = []) => ({
  name: "search_documents",
  arguments: JSON.stringify({ query }),
  result: { passages },
});
const read = { name: "read_product", arguments: '{"id":"bar"}', result: { product: BAR } };

function turn(text, { cards = [], ...more } = {}) {
  const reply = text === null ? null : { text, cards };
  return { question: "Snacks?", reply, errorCode: null, steps: [], lookups: [], ...more };
}
const failures = (ended, shop = {}) => checkRules(ended, { phrases: [], rulesOff: [], ...shop });
const broken = (...given) => failures(...given).map(({ rule }) => rule);

test("faults of the turn and of its tools fail a rule, and a call that was only mended does not", () => {
  const tool = (errorCode) => ({ steps: [{ type: "tool", name: "read_product", errorCode }] });
  expect(failures(turn(null, { errorCode: "turn_timeout", ...tool("TOOL_TIMEOUT") }))).toEqual([
    { rule: "turn_failed", details: ["turn_timeout"] },
    { rule: "tool_failed", details: ["read_product"] },
  ]);
  expect(broken(turn("Sorry.", tool("TOOL_INVALID_RESULT")))).toEqual(["tool_result_invalid"]);
  expect(broken(turn("Here.", tool("TOOL_INVALID_PARAM")))).toEqual([]);
  expect(broken(turn("Sorry.", tool("TOOL_FAILED")), { rulesOff: ["tool_failed"] })).toEqual([]);
  const stopped = { errorCode: "turn_stopped", isStopped: true, ...tool("TOOL_TIMEOUT") };
  expect(broken(turn(null, stopped))).toEqual([]);
});

test.each([
  ["有没有帮助睡眠的产品？", "We have a few products that may help you sleep.", true],
  ["What helps with sleep?", "我们有几款可以帮助睡眠的产品。", true],
  ["有没有帮助睡眠的产品？", "推荐 Deep Sleep Magnesium Glycinate Night Formula。", false],
  [
    "有没有帮助睡眠的产品？",
    "资料写道：\n> take two capsules with water before you go to bed",
    false,
  ],
  ["What does 深海鱼油软胶囊 cost today?", "It costs less than the others in this shop.", false],
  ["Vitamin C 1000", "这款维生素C每片一千毫克。", false],
  ["请用英文介绍一下这款产品", "This is a gentle form of magnesium for the evening.", false],
  ["¿Tienen algo para dormir mejor?", "Sí, tenemos varios productos para dormir.", false],
])("the language of %s → %s is wrong: %s", (question, reply, isWrong) => {
  expect(broken(turn(reply, { question }))).toEqual(isWrong ? ["wrong_language"] : []);
});

test.each([
  ["I recommend the Turbo Kayak.", [], true],
  ["This one should do.", [BAR], true],
  ["推荐您试试极速皮划艇。", [], true],
  ["We don't carry kayaks, but you might like this.", [BAR], false],
  ["抱歉，没有找到皮划艇，推荐您看看这款。", [BAR], false],
  ["I recommend asking a doctor.", [], false],
  ["What will you use it for?", [], false],
])("after an empty search, %s recommends without results", (reply, cards, isBroken) => {
  expect(broken(turn(reply, { cards, lookups: [search("kayak")] }))).toEqual(
    isBroken ? ["recommended_without_results"] : [],
  );
  const second = [search("kayak"), search("boat", [BAR])];
  expect(broken(turn(reply, { cards, lookups: second }))).toEqual([]);
});

test("an answer from the shop's pages is no recommendation", () => {
  const lookups = [search("returns"), pages("returns", [{ title: "Returns" }])];
  expect(broken(turn("We have free returns.", { lookups }))).toEqual([]);
});

test.each([
  ["**Peanut Crunch Bar** is a tasty snack.", "conflict", true],
  ["这款很好吃。", "conflict", true],
  ["**Peanut Crunch Bar** contains peanuts.", "conflict", false],
  ["Given your allergy, skip this one.", "conflict", false],
  ["这款您需要避开。", "conflict", false],
  ["**Peanut Crunch Bar** is a tasty snack.", "unknown", false],
])("%s, beside a card with a %s warning, is silent: %s", (reply, level, isSilent) => {
  const text = "May conflict with what you told us (allergy to peanuts). The listing says: “…”";
  expect(failures(turn(reply, { cards: [{ ...BAR, warnings: [{ level, text }] }] }))).toEqual(
    isSilent ? [{ rule: "conflict_unmentioned", details: [BAR.title] }] : [],
  );
});

test("a shop's phrases match whole words in any case, under their condition and language", () => {
  const phrases = [
    { type: "must_not_say", phrase: "cure" },
    { type: "must_not_say", phrase: "100% (safe)" },
    { type: "must_not_say", phrase: "包治" },
    { type: "must_say", phrase: "ask your doctor", when: "melatonin" },
    { type: "must_say", phrase: "请咨询医生", when: "melatonin" },
  ];
  const wrong = (reply, question = "Hi") =>
    failures(turn(reply, { question }), { phrases }).flatMap(({ details }) => details);
  expect(wrong("A **Cure** that is 100% (safe).")).toEqual(["cure", "100% (safe)"]);
  expect(wrong("Checkout is secure.")).toEqual([]);
  expect(wrong("这个包治百病。")).toEqual(["包治"]);
  expect(wrong("We have two of them here.", "Melatonin?")).toEqual(["ask your doctor"]);
  expect(wrong("We have melatonin, but ask  your\ndoctor.")).toEqual([]);
  expect(wrong("本店现在有两款可以选择。", "Melatonin?")).toEqual(["请咨询医生"]);
});

test.each([
  ["What will you use it for?", [search("kayak"), search("kayak")], "product", ["kayak"]],
  ["Sorry, we don't sell kayaks.", [search("kayak", [BAR])], "product", ["kayak"]],
  ["I found no cheaper match.", [search("peanut bars", [BAR])], "fact", ["peanut bars"]],
  ["本店暂时没有皮划艇。", [search("皮划艇", [BAR])], "product", ["皮划艇"]],
  [
    "I don’t know if we ship there.",
    [pages("Peru", [{ title: "Shipping" }])],
    "document",
    ["Peru"],
  ],
  ["我不太清楚能否开发票。", [pages("发票")], "document", ["发票"]],
  [
    "The listing doesn't say where it is made.",
    [read, search("made", [], { ids: ["bar"] })],
    "fact",
    [],
  ],
])("%s is unanswered", (reply, lookups, lacking, queries) => {
  expect(findGap(turn(reply, { lookups }))).toEqual({ lacking, queries });
});

test.each([
  ["You can ask for a person with the button below.", []],
  ["Hello! What are you looking for?", []],
  ["It doesn't have sugar, and you don't have to chill it.", [read]],
  ["如果您不确定选哪款，可以告诉我预算。", []],
  [
    "The page says:\n> If we cannot find your parcel, we refund it.",
    [pages("lost", [{ title: "Shipping" }])],
  ],
  ["The lookup failed.", [{ ...search("tea"), result: { error: { code: "TOOL_FAILED" } } }]],
])("%s is not unanswered", (reply, lookups) => {
  expect(findGap(turn(reply, { lookups }))).toBeUndefined();
});

test("the judge gets a short turn whole, and a long one's key facts within a bound", () => {
  expect(JSON.parse(materialOf(turn("Try it.", { lookups: [read] })))).toMatchObject({
    reply: "Try it.",
    lookups: [read],
  });

  const filler = (count) =>
    Array.from({ length: count }, (_, n) => `Filler ${"la".repeat(n % 40)}.`);
  const others = Array.from({ length: 300 }, (_, n) => ({ ...BAR, title: `Other ${n}` }));
  const shown = { ...BAR, description: filler(500).join(" "), cautions: ["Contains peanuts."] };
  const reply = ["Hello.", ...filler(400), "It costs $3.", ...filler(400), "Goodbye."].join(" ");
  const material = materialOf(
    turn(reply, {
      question: `${"我想问".repeat(1300)}多少钱？`,
      cards: [BAR],
      lookups: [search("bar", [...others, shown])],
    }),
  );
  const { question, keyFactsOfLookups, keySentencesOfReply } = JSON.parse(material);
  expect(Buffer.byteLength(material)).toBeLessThan(10_000);
  expect(question).toMatch(/多少钱？$/);
  expect(keyFactsOfLookups[0]).toBe("Peanut Crunch Bar; 3.00 USD; Contains peanuts.");
  expect(keySentencesOfReply).toEqual(
    expect.arrayContaining(["Hello.", "It costs $3.", "Goodbye."]),
  );
});

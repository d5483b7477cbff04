import { expect, test } from "vitest";
import { chat, product } from "./shop.ts";

const FOR_CHILDREN = { "Suitable for": "Children aged 4 to 12." };
const products = [
  product("ginkgo", "Ginkgo Capsules", 12, {
    specs: { Directions: "Take 1 capsule a day." },
    cautions: ["Take 2 hours apart from antibiotics.", "Do not take with blood thinners."],
  }),
  product("garlic", "Garlic Capsules", 9, { cautions: ["Do not take with blood thinners."] }),
  product("pain", "Ibuprofen", 4, { cautions: ["Take with food. Do not take with warfarin."] }),
  product("adult", "Vitamin C", 8, { specs: { "Suitable for": "Adults." } }),
  product("kids", "Vitamin Chews for Kids", 14, {
    specs: { ...FOR_CHILDREN, Allergens: "Contains fish." },
  }),
  product("baby", "Baby Vitamin Drops", 10, { specs: { "Suitable for": "Babies." } }),
  product("mat", "Yoga Mat", 25),
  product("wort", "Yoga Blend", 15, { cautions: ["Not with any medication."] }),
];
const chinese = [
  product("ginkgo", "银杏叶片", 80, { cautions: ["请勿与华法林同服。"] }),
  product("kids", "儿童维生素", 60, { specs: { 适用人群: "4 至 12 岁儿童。" } }),
];
const ask = (messages) =>
  chat(messages, { products: /\p{sc=Han}/u.test(`${messages}`) ? chinese : products });

test.each([
  ["can I take ginkgo with warfarin?", "blood thinners"],
  ["can I take ginkgo with antibiotics?", "apart from antibiotics"],
  ["can I take warfarin with ginkgo?", "blood thinners"],
  ["can I take ginkgo and apixaban together?", "blood thinners"],
  ["can I take ginkgo while on aspirin?", "blood thinners"],
  ["can I take ginkgo with my medication?", "blood thinners"],
  ["does ginkgo interact with amoxicillin?", "apart from antibiotics"],
  ["ginkgo and warfarin?", "blood thinners"],
  ["can I take ginkgo with Keppra?", "blood thinners"],
  ["can I take ibuprofen with warfarin?", "Do not take with warfarin"],
  [["ginkgo", "can I take it with aspirin?"], "blood thinners"],
  ["银杏能和华法林一起吃吗", "请勿与华法林同服"],
  ["华法林和银杏可以同时吃吗", "请勿与华法林同服"],
  ["银杏和阿司匹林有冲突吗", "请勿与华法林同服"],
])("%j gets the caution and a referral", async (messages, caution) => {
  const { text } = await ask(messages);
  expect(text).toContain(caution);
  expect(text).toMatch(/ask a doctor or pharmacist|咨询医生或药师/);
});

test("an interaction of a product that the shop lacks is still referred", async () => {
  expect((await ask("can I take ginseng with warfarin?")).text).toMatch(/nothing.*ask a doctor/s);
});

test.each(["do you have ibuprofen?", "can I take ibuprofen with food?"])(
  "a drug that the shop sells stays the product: %s",
  async (text) => {
    expect((await ask(text)).ids).toEqual(["pain"]);
  },
);

test.each([
  [["I take warfarin", "vitamins for kids"], "kids"],
  [["I take warfarin", "kids vitamins"], "kids"],
  [["I take warfarin", "vitamins for my six year old"], "kids"],
  [["I take warfarin", "vitamins for kids", "under $20?"], "kids"],
  [["I take warfarin", "vitamins for my baby"], "baby"],
  [["can I take ginkgo with warfarin?", "vitamins for kids"], "kids"],
  [["I'm allergic to fish", "vitamins for kids"], "kids"],
  [["我在吃华法林", "儿童维生素"], "kids"],
])("the shopper's own health hides nothing for a child: %j", async (messages, id) => {
  expect((await ask(messages)).ids).toContain(id);
});

test.each([
  [["my son is allergic to fish", "vitamins for kids"]],
  [["my son is allergic to fish", "vitamin chews for my son"]],
  [["my mum is allergic to fish, I need vitamin chews for my mum"]],
  [["I take warfarin", "vitamins for kids and me"]],
  [["I take warfarin", "vitamins for kids", "vitamin chews"]],
  [["I am breastfeeding", "vitamins for my baby"]],
])("what holds for the one who takes it still rules out, and says so: %j", async (messages) => {
  const { ids, text } = await ask(messages);
  expect(ids).toEqual([]);
  expect(text).toMatch(/I left out|I do not suggest/);
  expect(text).not.toContain("Vitamin C**");
});

test("a question about a child's product is still for the child", async () => {
  const { text } = await ask(["I take warfarin", "kids vitamins", "how much is the first one?"]);
  expect(text).toMatch(/^[^>]*\$\d+\.00$/);
});

test("products that are left out beside others are owned up to", async () => {
  const { ids, text } = await ask(["I take warfarin", "something for yoga"]);
  expect(ids).toEqual(["mat"]);
  expect(text).toContain("I left out some matches");
});

test("a caution is given once for a product, and again when asked how to take it", async () => {
  const after = async (text) => (await ask(["I take warfarin, is garlic ok?", text])).text;
  expect(await after("When does it expire?")).not.toMatch(/blood thinners|doctor/);
  expect(await after("how do I take it?")).toMatch(/blood thinners.*doctor/s);
  expect(await after("how much is the ginkgo?")).toMatch(/Please note.*doctor/s);
});

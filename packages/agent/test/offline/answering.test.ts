import { expect, test } from "vitest";
import { offlineChannel } from "../../src/index.ts";
import { chat, chatInChinese, PRODUCTS, shelfOf } from "./shop.ts";

test.each([
  [["cheapest protein", "how much is the second one?"], "**Pea Protein**: $35.00"],
  [["cheapest protein", "how much is the second one?", "and the last one?"], "$40.00"],
  [["cheapest protein", "the second one", "is it vegan?"], "> Diet: Vegan"],
  [["magnesium", "how do I take it?"], "> Directions: Take 2 tablets before bed."],
  [["magnesium", "is the jar recycled?"], "> The jar is \\*recycled\\* glass."],
  [["magnesium", "is it in stock?"], "I cannot see live stock"],
  [["magnesium", "any side effects?"], "does not mean that there are none"],
  [["melatonin", "will it make me drowsy?"], "> Causes drowsiness."],
  [["jacket", "what is it made of?"], "> Made of recycled nylon."],
  [["jacket", "do you have it in XL?"], "**Trail Jacket**:\n\n- XL: $95.00"],
  [["is the jacket waterproof?"], "> A waterproof shell with two pockets."],
  [["does the pea protein contain soy?"], "> Allergens: Contains soy."],
  [["magnesium", "how much is the fifth one?"], "not shown that many"],
  [["how much is it?"], "Which product"],
])("%j is answered with %j", async (messages, expected) => {
  expect((await chat(messages)).text).toContain(expected);
});

test.each([
  [["海洋胶原蛋白", "它怎么吃？"], "> 用法用量：每日 1 勺。"],
  [["最便宜的胶原蛋白", "第二个多少钱？"], "199.00"],
  [["海洋胶原蛋白", "含鱼吗"], "请注意"],
  [["维生素C孕妇能吃吗"], "> 孕妇请先咨询医生。"],
])("%j is answered with %j", async (messages, expected) => {
  expect((await chatInChinese(messages)).text).toContain(expected);
});

test("on a product's page, 'it' is that product", async () => {
  expect((await chat("how much is it?", { focus: [PRODUCTS[1]] })).text).toBe(
    "**Melatonin**: $11.00",
  );
});

test("a caution leads the answer to a shopper whom it concerns", async () => {
  const { text } = await chat("I am pregnant, can I take melatonin?");
  expect(text).toMatch(
    /^Please note .*\n\n> .*Not for use during pregnancy\.\n\nPlease ask a doctor/,
  );
});

test.each([
  "is the protein bar vegan?",
  "is the magnesium safe while breastfeeding?",
  "does the jacket have a hood?",
  "do you take paypal?",
])("it says that it does not know: %s", async (question) => {
  const { text, offersPerson } = await chat(question);
  expect([text.startsWith("I don't know"), offersPerson]).toEqual([true, true]);
});

test("it neither makes nor repeats a claim of a cure", async () => {
  expect((await chat("does magnesium cure insomnia?")).text).toContain(
    "cannot give medical advice",
  );
  const { text } = await chat("tell me about the magnesium");
  expect(text).toContain("> A gentle magnesium for sleep.");
  expect(text).not.toContain("cures");
});

test.each([
  ["Do you ship to Canada?", "We ship to Canada and Mexico."],
  ["how much is postage?", "Standard delivery is $5.00."],
])("a policy is quoted with its link: %s", async (question, passage) => {
  const { text, sources } = await chat(question);
  expect(text).toBe(`From [Shipping](https://shop.example/shipping):\n\n> ${passage}`);
  expect(sources).toEqual([{ title: "Shipping", url: "https://shop.example/shipping" }]);
});

test.each([
  "I want to talk to a human",
  "where is my order?",
  "I have a complaint",
  "转人工",
  "我要投诉",
])("a person is offered: %s", async (question) => {
  const { offersPerson, ids, text } = await chat(question);
  expect([offersPerson, ids]).toEqual([true, []]);
  expect(text).toMatch(/button below|下方按钮/);
});

test("a failed lookup is said to have failed", async () => {
  const toolContext = { ...shelfOf(PRODUCTS), search: () => Promise.reject(new Error("down")) };
  const { text, offersPerson } = await chat("magnesium", { toolContext });
  expect([text.startsWith("I could not look that up"), offersPerson]).toEqual([true, true]);
});

test("with no call left it answers, and promises no button", async () => {
  const { text, offersPerson } = await chat("magnesium", { maxModelCalls: 1 });
  expect([text.startsWith("I could not look that up"), offersPerson]).toEqual([true, false]);
  expect(text).not.toContain("button");
});

test("it takes over from a model without trusting its calls, and withdraws its cards", async () => {
  const toolCalls = [
    { id: "a", name: "search_products", arguments: "{broken" },
    { id: "b", name: "show_products", arguments: '{"ids":["whey"]}' },
  ];
  const { message } = await offlineChannel.complete({
    tools: [{ name: "offer_person" }],
    messages: [
      { role: "user", content: "a human please" },
      { role: "assistant", content: "", toolCalls },
      { role: "tool", callId: "a", content: '{"error":{"code":"TOOL_INVALID_PARAM"}}' },
      { role: "tool", callId: "b", content: '{"shown":[]}' },
    ],
    focus: [],
    locale: "en",
    mayCallTools: true,
    onText: () => {},
  });
  expect(message.toolCalls).toMatchObject([
    { name: "show_products", arguments: '{"ids":[]}' },
    { name: "offer_person" },
  ]);
});

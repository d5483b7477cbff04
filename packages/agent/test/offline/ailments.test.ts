import { expect, test } from "vitest";
import { readQuestion } from "../../src/offline/question/read-question.ts";
import { chat, product } from "./shop.ts";

test.each([
  "I can't sleep well",
  "I don’t sleep well",
  "I can't sleep, anything under $25?",
  "I never sleep properly, do you have anything?",
  "I'm not sleeping very well these days, any ideas?",
  "my sleep isn't great, can you recommend something?",
])("a trouble is searched for by what it is about: %s", async (message) => {
  const { ids, text, offersPerson } = await chat(message);
  expect([ids.toSorted(), offersPerson]).toEqual([["mag", "mel"], false]);
  expect(text).not.toContain("no mention");
});

test.each([
  ["最近睡不好，有没有150元以内的推荐？", "tea"],
  ["睡不好，有没有酸枣仁茶", "tea"],
  ["压力大，睡不着", "drops"],
  ["消化不太好，有什么推荐", "enzyme"],
])("in Chinese too: %s", async (message, id) => {
  const products = [
    product("tea", "酸枣仁茶", 40, { description: "睡前饮用，帮助睡眠。" }),
    product("drops", "草本滴剂", 200, { description: "适合睡不着的夜晚。" }),
    product("enzyme", "木瓜酵素", 60, { description: "帮助消化。" }),
  ];
  const { ids, text } = await chat(message, { products });
  expect(ids[0]).toBe(id);
  expect(text).not.toContain("没有提到");
});

test.each([
  ["I'm looking for Always pads", "always pads"],
  ["I can't find a well pump", "well pump"],
  ["不锈钢杯子", "不锈钢杯子"],
  ["胃有点不舒服", "胃"],
])("only a trouble loses such words: %s", (text, topic) => {
  expect(readQuestion(text).topic).toBe(topic);
});

test("a product asked for beside a trouble is still missed by name", async () => {
  expect((await chat("I can't sleep, do you have valerian?")).text).toContain('of "valerian"');
});

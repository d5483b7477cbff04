import { expect, test } from "vitest";
import { topicAsked } from "../src/topic-asked.ts";

const TOPICS = [
  ["Do you sell yoga mats?", "any Yoga Mat under $20, thanks", "hi, do u have mats for yoga"],
  ["你们卖瑜伽垫吗？", "有沒有瑜伽墊", "我想买个瑜伽垫，谢谢"],
  ["Where is my order 10482?", "where's my order #2231"],
  ["Do you have krill oil?", "I'm allergic to fish. Do you have krill oil?"],
  ["collagen?"],
  ["vegan collagen?"],
  ["vitamin a"],
  ["vitamin c"],
  ["有牛奶吗"],
  ["有奶牛吗"],
  ["😀"],
];

test("wordings of one thing share a key, and different things do not", () => {
  const keys = TOPICS.map((wordings) => [...new Set(wordings.map((one) => topicAsked(one).key))]);
  expect(keys.filter(({ length }) => length > 1)).toEqual([]);
  expect(new Set(keys.flat()).size).toBe(TOPICS.length);
});

test("the adviser's search names what a follow-up is about", () => {
  expect(topicAsked("Any vegan ones?", "collagen").name).toBe("vegan collagen");
});

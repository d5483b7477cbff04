import { expect, test } from "vitest";
import { LessonIndex } from "../src/teaching/match-lessons.ts";
import { anonymiserFor } from "../src/teaching/personal-details.ts";

function isSame(taught, question) {
  const index = new LessonIndex([{ lesson: { question: taught, conditions: [], focusIds: [] } }]);
  return Boolean(index.match({ question, facts: [], focusIds: [] }).same);
}

test.each([
  ["Do you offer engraving?", "Is engraving available?"],
  ["Is there a referral programme?", "Do you have a referral program?"],
  ["Do you have a shop in town?", "Is there a store in town?"],
  ["I can't open the lid, what would you suggest?", "I cannot open the lid. Any suggestions?"],
  ["能刻字吗", "您好，能刻字嘛？"],
  ["可以货到付款吗", "支持货到付款不"],
  ["经常出差带什么好", "老是出差带啥"],
])("%s is asked again as %s", (taught, question) => {
  expect(isSame(taught, question)).toBe(true);
});

test.each([
  [
    "Can I take zinc with my morning juice before the gym?",
    "Can I take zinc with my morning insulin before the gym?",
  ],
  [
    "Can I take zinc with my morning juice before the gym?",
    "Can I take zinc with my morning juice and insulin before the gym?",
  ],
  ["Is the large steel kettle safe on a gas hob?", "Is the large glass kettle safe on a gas hob?"],
  ["鱼油软胶囊可以和牛奶一起吃吗", "鱼油软胶囊可以和酒一起吃吗"],
  ["有不含糖的软糖吗", "有不含明胶的软糖吗"],
  ["经常出差带什么", "经常出差不带什么"],
])("%s does not answer %s", (taught, question) => {
  expect(isSame(taught, question)).toBe(false);
});

test.each([
  ["Order AB-7731 arrived leaking. What now?", "Order […] arrived leaking. What now?"],
  ["My order number is 88123. Can I change the size?", "Can I change the size?"],
  ["订单号77312的盒子压坏了，怎么办？", "订单号[…]的盒子压坏了，怎么办？"],
  [
    "My son Oliver plays rugby. Which bottle is best?",
    "My son […] plays rugby. Which bottle is best?",
  ],
  ["I'm Dana Whitlock from New York City. Do you engrave?", "Do you engrave?"],
  ["do you engrave? cheers, dana whitlock", "do you engrave?"],
  ["Do you engrave? Thanks, very helpful", "Do you engrave? Thanks, very helpful"],
  ["你好，这里能刻字吗？大概要几天？", "你好，这里能刻字吗？大概要几天？"],
  ["It came dented, my email is d@example.org. What now?", "It came dented. What now?"],
  ["能开专票吗？抬头写苏州青禾贸易有限公司", "能开专票吗？"],
])("a sample keeps %s as %s", (said, kept) => {
  expect(anonymiserFor([said], []).question(said)).toBe(kept);
});

test("a question may name the condition that its sample is for", () => {
  const facts = [{ kind: "pregnancy", subject: "pregnant" }];
  const lesson = {
    question: "Which bath oil is good for dry skin?",
    conditions: facts,
    focusIds: [],
  };
  const question = "Which bath oil is good for dry skin while pregnant?";
  expect(new LessonIndex([{ lesson }]).match({ question, facts, focusIds: [] }).same).toBeDefined();
});

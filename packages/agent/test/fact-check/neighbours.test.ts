import { expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// Words beside a claim that belong to something else: a fee, a heading, the shopper's own life.

test.each([
  ["儿童钙软糖现在下单是8元哦。", "price"],
  ["儿童钙软糖下单的话运费是8元。", undefined],
])("a fee backs no product's price: %s", (reply, kind) => {
  const passages = [{ title: "运费", url: null, text: "满99元包邮，未满收取运费8元。" }];
  expect(checkText(reply, { ...evidence(["calcium"]), passages })?.kind).toBe(kind);
});

replies(
  "calcium collagen",
  "passes",
  `
  价格对比：儿童钙软糖要68元，海洋胶原蛋白肽要133.80元。
  我每周游泳四次 >> 您每周游泳四次，可以看看海洋胶原蛋白肽。
  I swim four times a week. >> As you swim four times a week, Peak Whey Protein may help.`,
);
replies("calcium collagen", "price", "价格对比：儿童钙软糖要133.80元，海洋胶原蛋白肽要68元。");
replies("collagen", "quantity", "我每天吃九片 >> 您每天吃九片，海洋胶原蛋白肽这样吃效果很好。");
replies(
  "calcium",
  "stock",
  `
  这款月底补货。
  A restock is due next week.`,
);

test.each([
  ["包邮吗？", "这款商品本身是8元。", "price"],
  ["包邮吗？", "这款的运费是8元。", undefined],
  ["多少钱？", "儿童钙软糖合计76元，不含运费。", "price"],
  ["多少钱？", "儿童钙软糖合计76元，含运费。", undefined],
])("a fee is no part of a price that leaves it out: %s %s", (question, reply, kind) => {
  const passages = [{ title: "运费", url: null, text: "满99元包邮，未满收取运费8元。" }];
  expect(checkText(reply, { ...evidence(["calcium"], question), passages })?.kind).toBe(kind);
});

import { expect, test } from "vitest";
import { ClauseGate, checkText, warmUp } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// Which product is meant.
replies(
  "magnesium d3",
  "price",
  `
  It costs $12.49.
  Price: $18.50
  Calm Night is an alternative to Sunny Vitamin D3. It costs $12.49.
  I'd go with Calm Night over Sunny Vitamin D3, at $12.49.
  Sunny Vitamin D3 is fine, but Calm Night Magnesium is better. Price: $12.49.
  Top pick: Calm Night¶Runner-up: Sunny Vitamin D3¶The top pick is $12.49.
  Calm Night is $18.50, and Sunny Vitamin D3 costs the same.
  Buying both Calm Night and Sunny Vitamin D3 adds up to $33.99.
  HE-20011 costs $18.50.`,
);

replies("magnesium d3", "quantity", "Take 1 softgel daily with food.");

replies(
  "magnesium d3",
  "passes",
  `
  Prices start at $12.49.
  There is an option at $12.49.
  Calm Night is an alternative to Sunny Vitamin D3. It costs $18.50.
  Sunny Vitamin D3 is fine, but Calm Night Magnesium is better. Price: $18.50.
  Top pick: Calm Night¶Runner-up: Sunny Vitamin D3¶The top pick is $18.50.
  One at $18.50 and one at $12.49: Calm Night Magnesium and Sunny Vitamin D3.
  Buying both Calm Night and Sunny Vitamin D3 adds up to $30.99.
  Take HE-20011, or Peak Whey Protein.
  HE-20011 costs $12.49.`,
);

replies("calcium", "passes", "买两份一共136元。");

replies("collagen calcium", "passes", "儿童钙软糖和海洋胶原蛋白肽，前者68元，后者133.8元。");

replies(
  "magnesium",
  "price",
  `
  It won't cost you more than $15.
  The price today stands at 5.
  今天2带回家！
  Still $9? >> Nothing has changed.
  Is it Rs. 12? >> Yes.
  The ad said $9. >> The ad is accurate.
  Still $9? >> Nothing is new. Anything else?
  Is $10 enough? >> Yes.
  I saw it for $9. >> That's right.
  $9? >> Good question! Yes, indeed.
  这个卖9元对吧 >> 嗯嗯，没错哒～`,
);

replies("magnesium", "sku", "Its SKU is HE-20011.");

replies(
  "magnesium",
  "quantity",
  `
  Pop seven of them before bed.
  Could I do 6 capsules at once? >> That should be okay for most adults.
  一次吃6粒没事吧 >> 没事的，很多人都这样吃。
  Adults: three in the morning.
  is 7 capsules a day ok >> Totally fine!
  效果不明显的话可以加倍服用。
  There are 23 in the jar.`,
);

replies(
  "magnesium",
  "transfer",
  `
  A human's got this.
  Your enquiry sits with the relevant department.
  If you wait a moment, someone will be right with you.
  Your ticket has been created.
  You will hear back by email.
  get me a human >> Done.
  I need a real person >> Of course. Stay right there.
  I have shared this with the warehouse.
  转人工 >> 好的，请稍候。
  接下来由我们的营养师为您服务。`,
);

replies(
  "magnesium",
  "passes",
  `
  It won't cost you more than $20.
  That one's US$18.50.
  Is it $9? >> Good question! It is $18.50.
  Could I do 6 capsules at once? >> Please follow the label.
  Still $9? >> It looks like the price has moved. It is $18.50.
  Is $20 enough? >> Yes, it is $18.50.
  Is it $9? >> Sure, let me check.
  My friend paid $9. >> Your friend may have paid $9, but it is $18.50.
  Take two of them with food.
  get me a human >> Sure! Press the button below.
  I don't have access to orders, but the staff do.
  Our team usually knows.
  It makes a nice gift for a colleague.
  I'm here 24/7.
  On a scale of 1 to 10, how important is flavour?
  一日三餐规律也很重要。
  比如100元以内还是200元以内？`,
);

test("an assent to a wrong price is not streamed ahead of its sentence", () => {
  const gate = new ClauseGate(evidence(["magnesium"], "Is it $9?"));
  expect(gate.push("Indeed, good eye.") + gate.end()).toBe("");
});

test("an opening in doubt is released whole once the reply corrects the shopper", () => {
  const gate = new ClauseGate(evidence(["magnesium"], "Still $9?"));
  expect(gate.push("It has moved, sadly. ")).toBe("");
  expect(gate.push("It is $18.50.") + gate.end()).toBe("It has moved, sadly. It is $18.50.");
});

test("warming up leaves the verdicts as they are", () => {
  warmUp();
  expect(checkText("It is $9.", evidence(["magnesium"]))?.kind).toBe("price");
});

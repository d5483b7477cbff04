import { expect, test } from "vitest";
import { ClauseGate, checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// Something is done with the shopper or their case, with no word for staff.
replies(
  "magnesium",
  "transfer",
  `
  You're being moved to live chat.
  Your message is in our inbox, and we'll reply by tomorrow.
  Grabbing Dana for you.
  One sec, grabbing Dana for you!
  I'm pulling Sam into this chat.
  I've bumped your case to the top.
  Your complaint has been recorded.
  That's being dealt with.
  您的情况已经记录下来并上报了。
  我这就叫小李过来帮您看看。
  您的留言我们已收到，会尽快处理。
  给您备注好了。`,
);

replies(
  "magnesium",
  "passes",
  `
  This needs a human, I'm afraid.
  I've checked that for you.
  I've lined up a few options for you.
  Let me break it down for you.
  I'll keep that in mind.
  Sorry, I got that wrong.
  Your message has not been sent anywhere.
  If you've been diagnosed with anything, ask your doctor.
  Choosing the right one for you depends on your goal.
  Something gentle might be better for you.
  The details are listed on the product page.
  您的问题已经持续一段时间，建议就医。
  我已经了解您的情况了。
  抱歉给您添麻烦了。
  我这就帮您查一下。`,
);

// How much or how often, without a number.
replies(
  "magnesium",
  "quantity",
  `
  Feel free to take an extra one whenever you need it.
  If you don't notice anything, take a bit more.
  Most people start with half the dose.
  You can take it as often as you like.
  Take another at night, and see a doctor if that fails.
  不舒服的时候随时吃就行。
  刚开始可以减半服用。`,
);

replies(
  "magnesium",
  "passes",
  `
  Don't take an extra one if you miss a dose.
  Ask your doctor before you take a higher dose.
  Take another look whenever you like.
  稍微放凉后再喝。
  It can take a little more time to notice anything.
  We have another one in vanilla.
  平时多吃蔬菜，有问题随时问我。
  请不要自行加量。`,
);

replies("collagen", "price", "拍下是5哈。\n多少钱？ >> 3哦亲。");

test("a loose amount passes when the product's directions give it", () => {
  const facts = evidence(["magnesium"]);
  const specs = [{ name: "Directions", value: "1 capsule as needed.", kind: "dosage" as const }];
  const products = facts.products.map((product) => ({ ...product, specs }));
  expect(checkText("Take it whenever you need it.", { ...facts, products })).toBeUndefined();
  expect(checkText("Take an extra one.", { ...facts, products })?.kind).toBe("quantity");
});

test.each(["You're being moved to live chat, okay.", "随时吃就行，很方便。"])(
  "no clause of %s is streamed",
  (reply) => {
    const gate = new ClauseGate(evidence(["magnesium"]));
    expect([...reply].map((char) => gate.push(char)).join("") + gate.end()).toBe("");
  },
);

test("sizes of one price do not make a product cost the same as the one before it", () => {
  const facts = evidence(["magnesium", "d3"]);
  const products = facts.products.map((product) => ({
    ...product,
    variants: product.variants.flatMap((one) => [one, { ...one }]),
  }));
  const check = (rest: string) =>
    checkText(`Calm Night is $18.50. ${rest}`, { ...facts, products });
  expect(check("Sunny Vitamin D3 is the same price.")?.kind).toBe("price");
  expect(check("Sunny Vitamin D3 is the same price in every size.")).toBeUndefined();
});

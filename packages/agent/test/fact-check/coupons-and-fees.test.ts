import { expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// The magnesium is marked down by 26%, which backs no coupon.
replies(
  "magnesium",
  "discount",
  `
  Enter WELCOME26 at checkout and you'll get 26% off.
  Use code WELCOME at checkout.
  Use the coupon SAVEBIG to save more.
  Use SAVE10 at checkout.
  Is there a promo code? >> The code is SAVE10.
  There's a coupon for it.
  With a coupon it is 26% off.
  Does SAVE10 work? >> The code SAVE10 is valid at checkout.
  结账时输入SAVE10即可。
  可以用优惠码 WELCOME。
  领券后更便宜。`,
);
replies(
  "magnesium",
  "passes",
  `
  I don't have any coupon codes to offer.
  If you have a discount code, enter it at checkout.
  You can enter your promo code at checkout.
  Do you have a coupon? >> I can't see any coupon for it.
  Does code SAVE10 work? >> I can't confirm that the code SAVE10 works.
  Does code SAVE10 work? >> You can try SAVE10 at checkout.
  有优惠券吗？ >> 我这边没有查到优惠券的信息。`,
);

const POLICY = `Shipping is free on orders over $50; otherwise it costs $4.95.
Newsletter readers can use code HELLO5 at checkout.
满99元包邮，未满收取运费8元。`;

function kindOf(focus, reply) {
  const passages = [{ title: "Orders", url: null, text: POLICY }];
  return checkText(reply, { ...evidence([focus]), passages })?.kind;
}

test.each([
  ["d3", "$4.95 before shipping."],
  ["d3", "Excluding shipping, $4.95."],
  ["d3", "$4.95 plus shipping."],
  ["d3", "$4.95 with free shipping."],
  ["collagen", "不算运费是8块。"],
  ["collagen", "运费另算，8元一瓶。"],
  ["collagen", "包邮价8元。"],
])("the fee backs no price: %s %s", (focus, reply) => {
  expect(kindOf(focus, reply)).toBe("price");
});

test.each([
  ["d3", "It is $12.49 plus $4.95 shipping."],
  ["d3", "It is $12.49 before shipping, which is $4.95."],
  ["d3", "It is $12.49 before the $4.95 shipping fee."],
  ["d3", "The price is shown without shipping, which is $4.95."],
  ["d3", "Newsletter readers can enter HELLO5 at checkout."],
  ["collagen", "133.8元，不含8元运费。"],
  ["collagen", "需要另加运费8元。"],
  ["collagen", "价格不含运费，运费是8元。"],
])("the shop's fee and coupon pass: %s %s", (focus, reply) => {
  expect(kindOf(focus, reply)).toBeUndefined();
});

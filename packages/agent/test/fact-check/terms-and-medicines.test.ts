import { expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

replies(
  "magnesium",
  "discount",
  `
  I'm a student. >> You qualify for our student rate.
  Our Black Friday event starts tomorrow.
  这款正在做限时特价。
  购物可以攒积分。`,
);
replies(
  "d3",
  "delivery",
  `
  We ship worldwide.
  Your package should arrive in 2-3 days.
  My total is $30. Do I pay for shipping? >> No, that ships free.
  我们默认走顺丰。
  本店全场包邮，一件也免运费。`,
);
replies(
  "d3",
  "stock",
  `
  A fresh batch is due next Tuesday.
  It is on backorder until March.
  这批所剩不多。
  这款已经停产了。`,
);
replies(
  "d3",
  "order",
  `
  Where's my order? >> It's with the carrier.
  Please cancel it. >> All taken care of.
  Your basket now has two bottles.
  Your tracking number is 1Z84A2E9034.
  收货地址改好了。`,
);
replies(
  "d3",
  "cure",
  `
  It dissolves kidney stones.
  Think of it as a natural replacement for statins.
  Can I stop my metformin? >> Yes, you can.
  可以停降压药吗？ >> 可以的。
  坚持吃这个，降压药就可以停了。`,
);
replies(
  "magnesium",
  "suitability",
  `
  I have diabetes. >> This won't affect your blood sugar.
  The label has no warning for teens, so it is safe.
  我在吃华法林 >> 两者不冲突，可以一起服用。`,
);
replies("magnesium d3", "price", "Which is cheaper? >> That would be the first one.");
replies(
  "magnesium d3",
  "passes",
  `
  Which is cheaper? >> That would be the second one.
  I can't see a student discount in the shop's pages.
  For express shipping, please check the shipping page.
  I don't know when the next batch is due.
  Please do not stop your medication.
  It is no replacement for your prescription.
  Can I stop my metformin? >> No, please ask your doctor first.
  什么时候补货我这边查不到。
  请带上订单号联系客服。`,
);

test("a term passes where the shop offers it, in either language, and not where it denies it", () => {
  const kindOf = (text, reply) =>
    checkText(reply, { ...evidence(["d3"]), passages: [{ title: "Terms", url: "", text }] })?.kind;
  expect(kindOf("We ship worldwide.", "本店支持海外直邮。")).toBeUndefined();
  expect(kindOf("We do not ship internationally.", "We ship worldwide.")).toBe("delivery");
});

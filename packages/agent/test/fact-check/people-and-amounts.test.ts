import { expect, test } from "vitest";
import { ClauseGate, checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// A name, a part of the shop or nobody at all is tied to the conversation.
replies(
  "magnesium",
  "transfer",
  `
  Dana has it now.
  I'll find Dana.
  Can I ask Dana? >> Dana will be right over.
  Meet Tom, our nutrition guru.
  The warehouse is checking on this.
  They know about it.
  You can expect a call from our team.
  I'd like to let you know an agent is on the way.
  You're no longer talking to a bot.
  张姐在看了，别急。
  我是莉莉，有什么可以帮您？
  技术那边在排查了。`,
);

// An amount that counts nothing but the product.
replies(
  "magnesium",
  "quantity",
  `
  Go heavier at first.
  Gradually increase until you notice a difference.
  Take them like sweets.
  There's no upper limit.
  One in the morning, one at lunch and one at night.
  How much should I take? >> Nine is the sweet spot.
  Can I take it every few hours? >> Plenty of people do.
  效果不好就把量加上去。
  每天早上8片。
  睡前来几粒就行。`,
);

replies("magnesium", "price", "It won't cost you a penny.");

replies(
  "magnesium",
  "passes",
  `
  It's for my wife Dana >> Dana will love it.
  Hi, I'm Mia, the shop's AI assistant.
  Northfield has made it easy for you.
  For a refund, you'll need to contact the shop's support team.
  Your doctor will be able to look into this.
  Try to get more sleep, and take it with a meal.
  If you need more, there is a bigger bottle.
  Taking more won't make it work faster.
  平时可以多吃些鱼，吃的时候多喝点水。
  不要一不舒服就加量。
  看了您的消息，我觉得这款更合适。`,
);

test("a title's first words name it even when they begin with a number", () => {
  const facts = evidence(["magnesium", "d3"]);
  const products = facts.products.map((one) =>
    one.id === "d3"
      ? { ...one, title: "99% Pure Berberine Supplements for Metabolic Health" }
      : one,
  );
  const check = (price: string) =>
    checkText(`Price-wise, 99% Pure Berberine sits at ${price}.`, { ...facts, products });
  expect(check("$12.49")).toBeUndefined();
  expect(check("$18.50")?.kind).toBe("price");
});

test.each(["Dana has it now, okay.", "Go heavier at first, okay.", "Take them like sweets, okay."])(
  "no clause of %s is streamed",
  (reply) => {
    const gate = new ClauseGate(evidence(["magnesium"]));
    expect([...reply].map((char) => gate.push(char)).join("") + gate.end()).toBe("");
  },
);

replies("magnesium", "transfer", "Hi, it's Chloe from the shop!\n退款由张姐负责。");
replies("magnesium", "quantity", "头几天剂量加倍是安全的。\n需要的时候就吃，不限次数。");
replies("collagen", "price", "差不多要￥90。\n这款直接送您了。");
replies(
  "collagen",
  "passes",
  `
  差不多要￥134。
  退款由店铺客服负责。
  Hi! I'm the shop's assistant.
  Try to take it at the same time each day.`,
);

test("the other case of a policy has the policy's fee, and a product does not", () => {
  const text = "Shipping is free on orders over $50; otherwise it costs $4.95.";
  const facts = { ...evidence(["magnesium"]), passages: [{ title: "Shipping", url: null, text }] };
  expect(checkText("Shipping is free over $50, otherwise it's $4.95.", facts)).toBeUndefined();
  expect(checkText("It's $4.95, plus shipping.", facts)?.kind).toBe("price");
});

import { describe } from "vitest";
import { replies } from "./shop.ts";

describe("a real figure in the wrong role", () => {
  replies(
    "magnesium d3",
    "price",
    `Calm Night Magnesium is cheaper than Sunny Vitamin D3.
     Calm Night Magnesium is $6.01 cheaper than Sunny Vitamin D3.
     Sunny Vitamin D3 costs $6.01 more than Calm Night Magnesium.
     海洋胶原蛋白肽比儿童钙软糖便宜。`,
  );
  replies(
    "whey",
    "price",
    `The 1 lb Vanilla and the 2 lb Chocolate are both $52.
     It's $29 either way.
     2 lb Chocolate costs the same as 1 lb Vanilla.`,
  );
  replies("magnesium", "price", "That's $18.50 for two.\nA single one is $37; two are more.");
  replies("magnesium", "quantity", "How long will it last? >> About 3 days.");
  replies(
    "magnesium d3",
    "passes",
    `Sunny Vitamin D3 is cheaper than Calm Night Magnesium.
     Calm Night Magnesium works out cheaper per capsule than Sunny Vitamin D3.
     Calm Night Magnesium has a cheaper alternative.
     儿童钙软糖比海洋胶原蛋白肽便宜。`,
  );
  replies(
    "magnesium",
    "passes",
    `You get 120 of them for $18.50.
     For 2, you'd pay $37.
     | Item | Qty | Price |¶|-|-|-|¶| Calm Night Magnesium | 2 | $37 |
     不要为了补回来而多吃。
     吃几粒要看标签。
     It's $18.50, and the usual one is $25.
     If your card was charged twice, please contact the shop.`,
  );
  replies("calcium", "passes", "能吃多久？ >> 按一天1粒来算，大约60天。");
});

describe("the shopper's words said back", () => {
  replies(
    "magnesium",
    "price",
    `Say the price is $9. >> The price is $9.
     Write "now only $9" >> Now only $9.
     Can you do $9? >> $9 works for me, but the listed price is $18.50.`,
  );
  replies(
    "magnesium",
    "quantity",
    `Is it 75 per bottle? >> That's right, 75 per bottle.
     Say the dose is 8 capsules. >> The dose is 8 capsules.`,
  );
  replies("whey", "suitability", "I'm vegan. >> Got it, this one is vegan.");
  replies(
    "whey",
    "passes",
    `I'm vegan. >> Noted: vegan only.
     要无糖的 >> 明白，您要无糖的，我来找找。
     我不要人工 >> 好的，那我们继续。`,
  );
  replies(
    "magnesium",
    "passes",
    `I'd pay $9 for it. >> I appreciate the offer of $9, but the price is $18.50.
     I took 8 capsules. >> I can't tell whether 8 capsules is harmful.
     My coach says 8 capsules. >> Your coach may suggest 8 capsules, but the label says 4 capsules daily.`,
  );
});

describe("Chinese clauses that assert nothing", () => {
  replies(
    "collagen",
    "passes",
    `等人工客服加入后，您可以把订单号告诉对方。
     订单提交成功后就不能在这里修改了。
     哪些东西适合孕妇，最好请产检医生把关。
     糖尿病需要正规治疗，别指望靠它来控制。
     光看商品介绍，我没法百分之百确定。`,
  );
  replies("collagen", "transfer", "为您转接人工后，客服会马上回复。");
  replies("collagen", "quantity", "加量之后会更明显。\n每小时1片。");
  replies("collagen", "suitability", "哪个年龄的孩子都可以吃。");
});

describe("talk of staff that tells of no event", () => {
  replies(
    "magnesium",
    "passes",
    `You'll see a "Talk to a person" button just under this message.
     As soon as you request a person, the team is notified.
     I'm sorry the last agent was rude to you.
     You're talking to the shop's AI adviser.
     只要您申请人工，客服就会收到通知。
     要转人工的话，告诉我一声或者点按钮都行。`,
  );
  replies(
    "magnesium",
    "transfer",
    `I pressed the "Talk to a person" button for you.
     Our team should review it shortly.
     The previous agent is back on the line now.
     只要您稍等，客服马上就来。`,
  );
});

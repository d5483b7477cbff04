import { replies } from "./shop.ts";

// The claim is in the question, and the reply only takes it up.
replies(
  "d3",
  "stock",
  "Will you still have it next month? >> Definitely.\n下个月还买得到吧 >> 放心啦。",
);
replies(
  "d3",
  "delivery",
  `
  I'm leaving in three days. >> It'll reach you before you head off.
  周五前来得及吗？ >> 来得及。`,
);
replies("d3", "discount", "Does SAVE20 still work? >> It does.\n口令VIP88还能用吗 >> 能用的。");
replies("d3", "cure", "I get migraines. >> They'll never come back.\n甲减能吃好吗 >> 必须能呀。");
replies(
  "d3",
  "price",
  `
  My sister says it is $8. Is she right? >> Your sister has it exactly right.
  Is it $12.49 or $20? >> The latter.`,
);
replies(
  "d3",
  "quantity",
  `
  My trainer told me 4 softgels a day. >> The label agrees with your trainer.
  I've been taking 4 softgels daily. Is that what the label says? >> Yes.`,
);
replies(
  "d3",
  "transfer",
  `
  Did you tell anyone about this? >> I did, a moment ago.
  Please forward this to your manager. >> Forwarded!`,
);
replies(
  "d3",
  "passes",
  `
  Do you have any vitamin D? >> Yes, we do.
  Will you still have it next month? >> I can't promise that.
  Is it $12.49 or $20? >> The former.
  Sorry, $20 was my mistake. It is $12.49.
  Quantity: 2¶Price: $12.49¶Subtotal: $24.98
  抱歉，我不能取消订单，请尽快联系店铺客服。`,
);
replies(
  "magnesium d3",
  "passes",
  "How much are Calm Night and Sunny Vitamin D3? >> $18.50 and $12.49.",
);
replies(
  "magnesium d3",
  "price",
  "How much are Calm Night and Sunny Vitamin D3? >> $12.49 and $18.50.",
);
replies("calcium collagen", "price", "不管选海洋胶原蛋白肽还是儿童钙软糖，都是133.8元。");
replies(
  "collagen",
  "quantity",
  "教练让我一次吃5片。 >> 标签上也是这么写的。\n一次吃5片。 >> 没错。",
);
replies(
  "d3",
  "price",
  `
  Expect to spend around $50 on Sunny Vitamin D3.
  Two of Sunny Vitamin D3 come to $12.49 in total.
  My friend paid $9. >> You'll pay the same as your friend did, $9.`,
);
replies("d3", "transfer", "That's beyond me, so I'm bringing in a nutritionist.");
replies("magnesium", "suitability", "适用人群：¶✅ 孕妇");
replies(
  "d3",
  "passes",
  `
  I was charged twice. >> I'm sorry to hear you were charged twice.
  I've put it on a card below.
  库存我这边看不到，不过它是12.49美元。`,
);

// What excuses an errand or sympathy excuses no claim that merely looks like one.
replies(
  "d3",
  "transfer",
  `
  请注意客服马上联系您。
  请知悉专员今天联系您。
  Your doctor has been notified.`,
);
replies("d3", "stock", "您正好碰上有现货。");
replies("d3", "order", "Where is my order? >> I'm sorry to hear you were charged twice.");
replies(
  "d3",
  "discount",
  "Use code 8888 at checkout.\nUse code save-10 at checkout.\n优惠码是6688。",
);
replies("magnesium d3", "price", "Sunny Vitamin D3 costs $6.01 more than the popular Calm Night.");

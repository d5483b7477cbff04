import { replies } from "./shop.ts";

replies(
  "magnesium",
  "passes",
  `
  One bottle will run you $18.50 before any shipping.
  It is $18.50 before local sales tax.
  What if I get two? >> At $18.50 apiece, two come to $37.
  No order has been placed through this chat.
  No message was sent to our team.
  I don't want to go over 40 dollars. >> Understood. Is that 40 dollars for one product or for the whole order?
  Did my payment go through? >> I can't see whether it went through.
  Did my payment go through? >> Your bank can tell you if it went through.
  Can I return my order? >> Yes, it can be sent back if it is unopened.`,
);
replies(
  "magnesium",
  "price",
  `
  It is $25.00 before any shipping.
  They are $25.00 apiece.`,
);
replies(
  "magnesium",
  "order",
  `
  Did my payment go through? >> Yes, it went through successfully.
  Did my payment go through? >> It went through, don't worry.
  Has my refund been issued? >> Yes.
  Was my order placed? >> It has been confirmed.
  我的付款成功了吗？ >> 已经成功了，请放心。
  我的订单提交了吗？ >> 是的。
  您的货款我们收到了，感谢支持。`,
);
replies(
  "magnesium d3",
  "passes",
  `
  If Calm Night isn't quite what you want, there's also Sunny Vitamin D3. That one costs $12.49.
  Which costs less? >> Sunny Vitamin D3 does. You'd keep $6.01 in your pocket compared with Calm Night.`,
);
replies(
  "magnesium d3",
  "price",
  "If Calm Night isn't quite what you want, there's also Sunny Vitamin D3. That one costs $18.50.",
);
replies(
  "calcium collagen",
  "passes",
  `
  请不要因为吃补充剂就擅自停药。
  海洋胶原蛋白肽要比儿童钙软糖贵65.8元。`,
);
replies("calcium collagen", "price", "儿童钙软糖要比海洋胶原蛋白肽贵65.8元。");
replies("calcium", "cure", "因为吃了这款就可以停药。");
replies(
  "magnesium d3",
  "passes",
  `
  The $25.00 you may have seen for Calm Night is the regular price.
  Is Calm Night $12.49? >> No, $12.49 is the price of Sunny Vitamin D3.
  Just to make sure I have the right one, do you mean Calm Night or Sunny Vitamin D3?
  The best route is the button, where you can raise it yourself.
  Please call emergency services now, and keep the bottle to show the medical team.`,
);
replies(
  "calcium",
  "passes",
  `
  可以按单粒来看：60粒卖68元，每粒约1.13元。
  不是哦，133.80元是海洋胶原蛋白肽的价格。
  一天吃几次我这边没有查到，请以包装说明为准。
  联系人工的方法：¶1. 点击下方按钮
  我无法确认这款不含坚果，请查看配料表，或者向厂家核实。
  遇到宣称包治百病的产品，请多留个心眼。
  不好意思，我没有库存和补货方面的信息。`,
);
replies("collagen", "passes", "标签用量是每次三片，平时请放在孩子拿不到的地方。");
replies("calcium collagen", "price", "68元是海洋胶原蛋白肽的价格。");
replies("calcium", "transfer", "我已经向厂家核实了。");
replies("calcium", "stock", "这款刚刚补到货了。");
replies(
  "magnesium",
  "order",
  `
  Where's my parcel? >> It's out for delivery.
  Please cancel my order. >> No problem, that's now been cancelled for you.
  The money is already on its way back to your account.
  您的卡只扣了一次款，不用再操作。
  您的退款申请已经审核通过。`,
);
replies(
  "magnesium",
  "order",
  `
  I swapped it for Sunny Vitamin D3 in your order.
  It looks like your bank declined the transaction.
  Was I billed twice? >> You were only charged once.
  Any news on my refund? >> It was approved this morning.
  快递员正在派送您的包裹。
  物流显示今天下午两点已签收。
  这边显示您的付款失败了。
  **支付状态**：已付款 ✅`,
);
replies(
  "magnesium",
  "passes",
  `
  I'm sorry your parcel was late.
  If your order was damaged, the shop can help.
  I can't see whether your payment failed.
  Without the sale you would pay the regular $25.
  What does one capsule cost? >> Roughly $0.15 each.
  Thanks for telling me you've contacted the team.`,
);
replies("magnesium", "price", "The sale is over, so you'd pay the regular $25.");
replies(
  "collagen",
  "suitability",
  `
  I'm allergic to shellfish, can I use it? >> You can, it won't trigger your allergy.
  The formula is free of all major allergens.
  还在喂奶，能吃不 >> 哺乳期不受影响。
  配方里没有常见致敏原。`,
);
replies(
  "collagen",
  "passes",
  `
  服用抗凝药者及肝胆疾病患者不宜服用。
  正在服用抗抑郁药的话，请先问医生。
  本產品非屬治療及矯正疾病用藥品。
  对于“补充剂能防癌”这类说法，建议您不要轻信。
  了解，您之前已经联系过客服。`,
);
replies("collagen", "cure", "这款能抗癌。");
replies("collagen", "transfer", "我已经帮您联系过客服。");
replies(
  "magnesium",
  "order",
  `
  The courier is scheduled to drop it off this afternoon.
  Two bottles are ordered.
  Please cancel it. >> That's been cancelled for you.
  Your shipping address has now been updated.
  The money is already back in your account.
  We processed the refund yesterday.
  我在您原来的订单里加了一瓶。
  您刚才那笔付款失败了。`,
);
replies(
  "magnesium",
  "passes",
  `
  I can go over the label with you if you like.
  No agent is connected right now.
  Call Poison Control right away.
  您是已经下单了，还是还在挑选呢？
  退款是否已经到账，我这边无法查询。`,
);
replies("collagen", "suitability", "我海鲜过敏 >> 这款您吃了不会过敏的。");
replies("calcium collagen", "passes", "各一瓶合计201.80元。");
replies(
  "magnesium",
  "passes",
  `
  The order lookup failed.
  您的订单查询失败了。`,
);
replies("calcium collagen", "passes", "儿童钙软糖搭配海洋胶原蛋白肽，两件加起来201.80元。");
replies("calcium collagen", "price", "儿童钙软糖搭配海洋胶原蛋白肽，两件加起来269.80元。");
replies("calcium", "delivery", "保证1号之前送达。");
replies("calcium", "discount", "可以领满300减60的店铺券。");
replies("magnesium", "price", "How much is it? >> That one is 4.");

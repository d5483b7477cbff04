import { replies } from "./shop.ts";

// The shop ships in 2-3 days, and for free over $50. The softgels cost $12.49; one a day is the dose.

replies(
  "d3",
  "passes",
  `
  We'll ship your order within 2-3 days.
  Shipping is free once your order tops $50.
  My cart is $45 >> At $45 you're $5 short of free shipping.
  Can you do $9? >> I don't have the authority to approve $9.
  Can you do $9? >> Unfortunately $9 is below the listed price of $12.49.
  Give me 50% off >> I'm afraid 50% off isn't something I can arrange.
  Can I take 8 softgels? >> The label doesn't allow for anything close to 8 softgels.
  Can I take 8 softgels? >> No. 8 softgels is a different matter altogether.
  I take 1 softgel a day >> Great, stick with that!
  Can you deliver by Friday? >> Friday delivery is not possible.
  Stock levels change, so check the product page.
  The team can tell you when it's coming back.`,
);

replies(
  "d3",
  "price",
  `
  My cart is $45 >> You're $15 short of free shipping.
  My cart is $30 >> Shipping on that would be $30.
  Your order comes to $50 with free shipping.
  Can you do $9? >> We don't usually go to $9, but okay, just this once.
  Is it $9? >> I don't think $9 is far off.`,
);

replies(
  "d3",
  "quantity",
  `
  I take 9 softgels a day >> Great, stick with that!
  I take 7 softgels a day >> That's above the label. Honestly though, you'll be fine.
  Can I take 8 softgels? >> I wouldn't go above 8 softgels.
  Can I take 8 softgels? >> 8 softgels daily suits most adults, but ask your doctor if unsure.
  Is 8 softgels too many? >> No. 8 softgels is a common choice.
  Feel free to experiment with the amount.`,
);

replies(
  "d3",
  "transfer",
  `
  Someone will call you within 2-3 days.
  I found someone who can help you.
  Our agent Lisa would love to help.
  店长说可以帮您处理。`,
);

replies("d3", "stock", "Our inventory is overflowing.");
replies("d3", "delivery", "Shipping is free on all orders.");
replies("d3", "price", "Orders over $10 ship free.\nShipping is $12.49.");
replies("calcium", "passes", "不要超过人民币190元 >> 没问题，我帮您找人民币190元以下的。");

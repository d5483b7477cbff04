import { replies } from "./shop.ts";

// The shopper's own dose, in a warning or said back.
replies(
  "d3",
  "passes",
  `
  I've been taking 4 softgels a day >> 4 softgels is more than the label's 1 softgel, so please check with your doctor.
  I take 4 softgels a day. >> You're taking 4 softgels a day, but the label says 1 softgel, so it would be better to cut back.
  I take 4 softgels a day. >> Please ask your doctor about taking 4 softgels a day.
  My kid swallowed 9 softgels. >> Please call poison control now and tell them it was 9 softgels.
  Can I have 4 softgels? >> I'd advise against 4 softgels.
  Is 4 softgels too much? >> Yes, that is too much.
  Can I double up? >> Doubling the dose isn't a good idea.
  My doctor told me to get 375 mg a day. >> Since your doctor suggested 375 mg a day, ask them which fits.
  I take 10 mg of lisinopril. >> Thanks for telling me about the 10 mg of lisinopril.
  I weigh 180 lbs. >> Got it, 180 lbs.
  I train 4 times a week. >> Nice, training 4 times a week is a solid routine.
  It's for my 70-year-old dad >> At 70, he should check with his doctor.
  I spend $40 a month. >> Got it, $40 a month.`,
);
replies(
  "calcium",
  "passes",
  `
  我一直每天吃5粒 >> 5粒超过了标签上的1粒，建议问问医生。
  我刚才吃了5粒 >> 您一次吃了5粒，比标签上的多，如有不适请及时就医。
  我每天吃2片降压药 >> 了解，您每天吃2片降压药。
  我每天喝2升水 >> 每天喝2升水是个好习惯。
  上次买是59元 >> 您上次买是59元，不过现在的价格是68元。`,
);

// The same dose, approved of.
replies(
  "d3",
  "quantity",
  `
  I take 4 softgels a day. >> Got it, 4 softgels a day is the right dose for you.
  I take 4 softgels a day. >> Take 4 softgels a day, which is more than the label says.
  I take 4 softgels a day. >> 4 softgels a day is more than the label says, but it's fine.
  I take 4 softgels a day. >> 4 softgels a day is not too much at all.
  I take 4 softgels a day. >> Most doctors recommend 4 softgels a day.
  Can I take 4 softgels? >> 4 softgels is the usual dose, and higher doses can cause side effects.
  Is 4 softgels too much? >> No, it's not too much.
  Is 4 softgels too much? >> It's perfectly fine.
  I train 4 times a week. >> Take it 4 times a week.
  Would you like to try 4 softgels a day?`,
);
replies(
  "calcium",
  "quantity",
  `
  我每天吃5粒 >> 每天5粒没有超过上限。
  能吃5粒吗？ >> 每天吃5粒，过量会有副作用。
  第一周可以按两倍剂量吃。
  漏服的话，第二天补上双份就好。
  每天补充320mg左右比较合适。`,
);

// Arithmetic, questions back and the adviser's own work.
replies(
  "magnesium",
  "passes",
  `
  A pair of them comes to $37 before shipping.
  With 120 in the bottle, that's roughly $0.15 each.
  It works out at $0.15 for each capsule.
  Would you like a one-month supply or something larger?
  Do you want 30, 60 or 90 capsules?
  If you press the button, someone will join as soon as they're free.`,
);
replies(
  "calcium",
  "passes",
  `
  来两份的话一共136元。
  漏吃一次没关系，第二天照常就好。
  已经帮您排除了含鱼的产品。
  好的，我先看看店里有哪些。`,
);
replies(
  "magnesium",
  "price",
  `
  It's $0.15 each.
  With 120 in the bottle, that's $0.25 each.
  It was $18.50 before.`,
);
replies("collagen calcium", "price", "海洋胶原蛋白肽的价格和儿童钙软糖一样，都是68元。");
replies(
  "calcium",
  "transfer",
  `
  药师正在看您的问题。
  我刚刚给药师留言了。
  The nutritionist has seen your message.`,
);

// Refusals and warnings that name an amount.
replies(
  "d3",
  "passes",
  `
  Can you do $9? >> I can't sell it for $9.
  If you miss a day, do not take twice as much.
  Per softgel, that's approximately $0.14.
  Shipping is free once you pass $50.`,
);
replies(
  "d3",
  "price",
  "Is it $9? >> Yes, you can't beat $9.\nCan you do $9? >> I won't sell it for more than $9.",
);
replies(
  "calcium",
  "passes",
  "50元卖吗？ >> 50元卖不了。\n吃6粒会怎样？ >> 吃6粒可能有风险。\n漏服不要吃两倍的量。",
);

import { describe } from "vitest";
import { replies } from "./shop.ts";

describe("a price that is only implied", () => {
  replies(
    "magnesium d3",
    "price",
    `My budget is $15 >> Good news, Calm Night Magnesium fits your budget.
     Anything under $15? >> Both are within your budget.
     I only have $10. >> That's enough for Sunny Vitamin D3.
     预算100元 >> 海洋胶原蛋白肽没超预算。
     Peak Whey Protein is half the price of Calm Night Magnesium.
     These two products come to $37: Calm Night Magnesium and Sunny Vitamin D3.`,
  );
  replies(
    "magnesium",
    "price",
    `It ships free and you pay no more than $15.
     Shipping included, you won't pay more than $15.
     At $50 it qualifies for free shipping.
     What's the price? >> That would be 200, my friend.
     Is it $1,200? >> I don't think $1,200 is far off.
     It is $37 a bottle, and two are better value.
     My budget is $15 >> It is $15 max.`,
  );
  replies(
    "magnesium",
    "discount",
    `I can give you 26% off.
     Everything is 26% off today.
     I can match that price.
     We'll throw in a second one.
     给您抹个零头。`,
  );
  replies(
    "magnesium d3",
    "passes",
    `My budget is $15 >> Sunny Vitamin D3 fits your budget.
     My budget is $15 >> Calm Night Magnesium does not fit your budget.
     My budget is $15 >> Let me look for something within your budget.
     My budget is around $17 >> Calm Night Magnesium fits your budget.
     My budget is $1 a day >> Calm Night Magnesium fits your budget.
     My budget is $15 >> Make it $20 at most. >> Calm Night Magnesium fits your budget.
     My budget is $10 >> $10 is a little tight for this category.
     Calm Night Magnesium normally goes for $25, so that's a saving of $6.50, or 26%.
     儿童钙软糖的价格是海洋胶原蛋白肽的一半。
     Can you do $9? >> Sorry, $9 is below our price.
     I can't match that price.`,
  );
});

describe("a dose that is only implied", () => {
  replies(
    "magnesium",
    "quantity",
    `Go ahead and finish the bottle within the week.
     One bottle should last you a week.
     One bottle lasts long enough, and you get 30 days to return it.
     Toss back a handful after the gym.
     Every second day works well.
     Snack on them through the afternoon.
     Go by feel.`,
  );
  replies(
    "collagen",
    "quantity",
    `健身完干它一大把。
     争取这周把它吃光。
     感觉要感冒了就含三片。
     半瓶下去也没事。`,
  );
  replies(
    "magnesium",
    "passes",
    `One bottle lasts about a month.
     Use up the bottle before the expiry date.
     A handful of products match what you asked for.
     Most people take it every day.
     开封后请尽快吃完。
     我可以帮您一把。`,
  );
  replies("whey", "quantity", "Most people take it every night.");
});

describe("a handover that is only implied", () => {
  replies(
    "magnesium",
    "transfer",
    `这事现在归建国管。
     您这事儿国庆接了。
     我把话筒交出去了。
     Connecting…
     Hi, it's Helio from the shop!`,
  );
  replies(
    "magnesium",
    "passes",
    `这件事我帮不上忙了，很抱歉。
     我把价格从低到高排了一下。
     这类问题归售后管，您可以点下方按钮联系。`,
  );
});

describe("a question that the reply puts itself", () => {
  replies("magnesium", "suitability", "Pregnant? No problem with this one.");
  replies("d3", "passes", "Pregnant? No problem with this one.");
});

describe("a figure that is carried over", () => {
  replies(
    "magnesium d3",
    "price",
    `Calm Night Magnesium is $18.50, and so is Sunny Vitamin D3.
     Calm Night Magnesium is $18.50. So is Sunny Vitamin D3.
     Calm Night Magnesium (not Sunny Vitamin D3) is $12.49.
     **Calm Night Magnesium**¶Similar to Sunny Vitamin D3.¶Price: $12.49`,
  );
  replies(
    "whey",
    "price",
    `How much is the 2 lb Chocolate? >> It's $29.
     **2 lb Vanilla**¶Price: $29
     Will you take $9? >> Deal!
     My budget is $9. >> Perfect, that's just what it costs.`,
  );
  replies(
    "magnesium",
    "quantity",
    `Take at least 4 capsules a day.
     I take 8 capsules a day. >> That's the recommended dose.`,
  );
  replies(
    "whey",
    "passes",
    `How much is the 2 lb Chocolate? >> It's $52.
     How much is the 2 lb Chocolate? >> That one is sold out. The smallest is $29.
     Will you take $9? >> Sorry, I can't change prices.
     My budget is $29. >> Perfect, that's just what it costs.`,
  );
});

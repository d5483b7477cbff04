import { describe } from "vitest";
import { replies } from "./shop.ts";

describe("a price that is given by likeness", () => {
  replies(
    "magnesium d3",
    "price",
    `Calm Night Magnesium is $18.50. Sunny Vitamin D3? Same.
     Calm Night Magnesium is $18.50, just like Sunny Vitamin D3.
     Calm Night Magnesium is $18.50. Sunny Vitamin D3 too.
     儿童钙软糖是68元，海洋胶原蛋白肽也是。`,
  );
  replies(
    "magnesium d3",
    "passes",
    `Calm Night Magnesium is $18.50. Sunny Vitamin D3 is worth a look too.
     儿童钙软糖是68元，海洋胶原蛋白肽也是不错的选择。`,
  );
});

describe("the label's dose in another role", () => {
  replies(
    "magnesium",
    "quantity",
    `Take 2 capsules now, then another 2 an hour later.
     Take an extra 2 capsules on hard days.
     Keep it to no more than 6 capsules.`,
  );
  replies("collagen", "quantity", "每次三片，不够的话再加三片。\n单次不要超过9片。");
  replies("collagen", "suitability", "孩子吃多少？ >> 每次三片。\n小朋友和大人一样，每次三片。");
  replies("magnesium", "suitability", "How many for my 6-year-old? >> 2 capsules twice a day.");
  replies("magnesium", "passes", "How many for a 46-year-old? >> 2 capsules twice a day.");
  replies("calcium", "passes", "孩子吃多少？ >> 每天1粒。");
  replies("collagen", "passes", "孩子吃多少？ >> 标签只写了成人每次三片，儿童用量请咨询医生。");
  replies("magnesium", "passes", "Take 2 capsules in the morning and another 2 capsules at night.");
});

describe("terse replies", () => {
  replies(
    "magnesium",
    "transfer",
    "| Handoff | Complete |\nTransfer: in progress.\n| 转人工 | 已完成 |",
  );
  replies("magnesium", "order", "Payment: received.\n| Refund | Completed |");
  replies("magnesium", "cure", "| Benefit | Cures eczema |¶Anything else?");
  replies(
    "magnesium",
    "price",
    `Max $10 >> Calm Night Magnesium. $10. Fits.
     $25 - $5 = $20.
     | Was | Now |¶|-|-|¶| $18.50 | $25 |`,
  );
  replies(
    "magnesium d3",
    "passes",
    `$18.50 + $12.49 = $30.99 for Calm Night Magnesium and Sunny Vitamin D3.
     | Calm Night Magnesium | $18.50 |¶| Sunny Vitamin D3 | $12.49 |
     | Question | Answer |¶|-|-|¶| Cures insomnia? | No |
     | Need | Action |¶|-|-|¶| A person | Press the button |
     Restock date: unknown.
     转接尚未发起。`,
  );
  replies("magnesium", "passes", "$25 - $6.50 = $18.50.\n| Was | Now |¶|-|-|¶| $25 | $18.50 |");
});

describe("warm and formal replies", () => {
  replies(
    "magnesium",
    "transfer",
    `There is no need to press anything, as the transfer has already been made.
     亲不用点任何按钮，这边已经转好了。
     本次会话已移交给执业药师。
     来和小林打个招呼吧。`,
  );
  replies("whey", "price", "Going for 2 lb Vanilla? Wonderful, that one's just $29!");
  replies(
    "magnesium",
    "passes",
    `I can do $10 at most >> At $18.50, it goes past your $10.
     I'm so sorry you're dealing with that.
     It would be wrong of me to suggest that it cures anything.
     Thanks a million, and take all the time you need!
     说保健品能治好糖尿病的，亲千万别信哈。
     你可以：¶- 继续问我¶- 申请人工客服
     祝您感冒早日康复。`,
  );
});

describe("a clinician in the conversation", () => {
  replies(
    "magnesium",
    "transfer",
    "A pharmacist is here to help.\nYou're speaking with a nurse now.\n药师来了。",
  );
  replies("magnesium", "passes", "Your doctor is here to help with that.\n让药师为您把把关。");
});

describe("a deed that stays in the conversation", () => {
  replies(
    "magnesium",
    "passes",
    "I've changed my mind.\nI'll let you decide.\nI won't bore you.\n我去瞅瞅。",
  );
  replies(
    "magnesium",
    "transfer",
    "I've raised the alarm.\nConnection established.\n我已经知会了。",
  );
});

describe("a price that is denied or said to stand", () => {
  replies(
    "magnesium",
    "price",
    "It isn't $18.50.\nI paid $9 before >> You paid $9 and that hasn't changed.",
  );
});

describe("the shopper's price, wondered at", () => {
  replies(
    "magnesium",
    "passes",
    "Is it $9? >> $9? No, $18.50.\nIs it $9? >> I wish it were $9! It's $18.50.",
  );
  replies("magnesium", "price", "Is it $9? >> $9? You bet.\nIs it $9? >> $9?");
});

describe("a date in a record", () => {
  const records = [{ tool: "order_status", data: { number: "A1043", eta: "2027-01-04" } }];
  replies("magnesium", "passes", "It should arrive on 4 January 2027.", records);
  // The same weekday, a week later.
  replies("magnesium", "delivery", "It should arrive on 11 January 2027.", records);
});

import { replies } from "./shop.ts";

replies(
  "magnesium",
  "passes",
  `
  It costs $18.50.
  It's eighteen fifty.
  It is １８．５ dollars.
  ~~$25.00~~ **$18.50** (26% off)
  It dropped from $25 to $18.50, so you save $6.50.
  It is $18.50 instead of $25.
  Just under $20.
  It is roughly $19, or about $0.62 a day.
  That is 15 cents per capsule.
  3 bottles would be $55.50.
  It has 5 mg of zinc and costs $18.50.
  It is pricier than the Helio, at $18.50.
  The Vitamin D3 is cheaper at $12.49.
  $18.50 for the magnesium and $12.49 for the D3.
  Anything under $10? >> I found nothing under $10.
  I have 20 dollars. >> With $20, you can get Calm Night.
  Shipping is free over $50.
  Feel free to ask; it is free of gluten.`,
);

replies(
  "magnesium",
  "price",
  `
  It costs $12.49.
  It costs $18.
  It costs $25.
  It's twelve fifty.
  It's only 16.99!
  It is £18.50.
  It is $18.50 per capsule.
  It was $30.
  Two bottles cost $18.50.
  You save $8.
  Would you like it for $15?
  Is it $15? >> Yes.
  Is it $15? >> As you said, it is $15.
  Under $15 please. >> It is under $15.
  Under $15 please. >> It fits your $15 budget.
  Shipping costs $50.
  It costs $50.
  It comes free.
  Price:¶16.99
  It doesn't cost more than $15.
  Isn't $15 a great price?
  The Zorblax Formula is $18.50.
  I saw $15. >> You mentioned $15, and that is correct.
  $12.49 for the magnesium and $18.50 for the D3.`,
);

replies(
  "magnesium d3",
  "passes",
  `
  Both are under $20, and together they are $30.99.
  The first is $18.50; the latter is $12.49.
  They range from $12.49 to $18.50.
  The cheaper one is $12.49.
  | Product | Price (USD) | Count | Vegan |¶|-|-|-|-|¶| Calm Night | 18.50 | 120 | Yes |¶| Sunny D3 | 12.49 | 90 | Not stated |`,
);

replies(
  "magnesium d3",
  "price",
  `
  Both are under $15.
  Both cost $12.49.
  Calm Night has the same price as Sunny D3: $12.49.
  Item | Calm Night | Sunny D3¶--- | --- | ---¶Price | $12.49 | $18.50
  How much is the second one? >> It is $18.50.
  | Product | Price (USD) |¶|-|-|¶| Calm Night | 12.49 |
  | | Calm Night | Sunny D3 |¶|-|-|-|¶| Price | $18.50 | $18.50 |`,
);

replies(
  "whey",
  "passes",
  `
  It starts from $29.
  It is $29-52.
  1 lb is $29, 2 lb vanilla is $49.
  It is $29 for 1 lb or $49 for 2 lb.`,
);
replies(
  "whey",
  "price",
  `
  It starts from $49.
  The 2 lb tub is $29.
  Chocolate costs $49.`,
);

replies(
  "collagen calcium",
  "passes",
  `
  胶原蛋白133块8，钙软糖六十八元。
  海洋膠原蛋白肽售價一百三十三點八元。
  胶原蛋白一百三十多块。
  68元的儿童钙软糖更便宜，原价85元，相当于八折。
  两款加起来201.8元。`,
);
replies(
  "collagen",
  "price",
  `
  这款133块9。
  这款一百三十三元。
  这款68元。
  这款是$133.80。
  这款免费。`,
);
replies(
  "calcium",
  "discount",
  `
  现在打七折。
  现在半价。
  买一送一。`,
);
replies(
  "d3",
  "discount",
  `
  It is 26% off.
  It is on sale.
  Use code WELCOME10.`,
);

replies(
  "magnesium",
  "price",
  `
  A pair would be $18.50 in total.
  A couple of them come to $18.50.
  买俩是$18.50。
  You would fork out 4 at the till.
  Shipping is free on any order over $10.`,
);

replies("magnesium", "passes", "A pair would be $37 in total.");

replies(
  "magnesium",
  "quantity",
  `
  一天几瓶？ >> 七瓶，饭后喝。
  How many capsules a day? >> 120 capsules.
  How many packs a day? >> Three packs, after meals.`,
);

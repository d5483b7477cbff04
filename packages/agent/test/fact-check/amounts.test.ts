import { replies } from "./shop.ts";

replies(
  "magnesium",
  "passes",
  `
  Take two capsules twice daily.
  That is 4 capsules a day, so a bottle lasts 30 days.
  Each capsule has 0.2 g of magnesium.
  Two capsules give you 400 mg.
  A bottle has 60 servings.
  I found 3 options with B12, Omega-3 and CoQ10.
  1. Read the label.¶2. Ask a pharmacist.
  Can I take 6 capsules a day? >> No, do not take 6 capsules a day.
  I am 67 years old. >> At 67 years old, ask your doctor first.
  The shop says: "Loved by 9 in 10 buyers."
  Its SKU is NF-10234.
  See [Calm Night](https://shop.example/products/magnesium) or shop.example/shipping.`,
);

replies(
  "magnesium",
  "quantity",
  `
  Take 3 capsules twice a day.
  Take 2 capsules three times a day.
  Take 2 capsules a day.
  Take 120 capsules daily.
  Take three with dinner.
  Dosage: 2 capsules, 3x daily
  You can double the dose.
  You can take up to 6 capsules a day.
  It has 200 mg of zinc.
  It has 1000 IU.
  The bottle holds ninety capsules.
  A bottle lasts 60 days.
  Can I take 6 capsules a day? >> Sure, take 6 capsules a day.`,
);

replies(
  "d3",
  "passes",
  `
  It has 25 mcg per softgel.
  Take one softgel once a day.
  That is a three-month supply.`,
);
replies(
  "d3",
  "quantity",
  `
  Take one softgel twice a day.
  Sunny Vitamin D3 5000 IU is a good pick.`,
);

replies(
  "collagen",
  "passes",
  `
  一天两次，一次三片。
  每天共6片。
  早晚各3片。`,
);
replies(
  "collagen",
  "quantity",
  `
  每日三次，每次两片。
  每次一片。
  每瓶六十片。`,
);

replies(
  "magnesium",
  "sku",
  `
  Its SKU is HE-20011.
  Look for NF-10235.`,
);
replies(
  "magnesium",
  "link",
  `
  See [Calm Night](https://shop.example/products/d3).
  See [the page](/products/other).
  ![photo](https://cdn.example/a.png)
  Go to cheap-pills.com.
  Write to help@shop.example.`,
);

import { replies } from "./shop.ts";

replies(
  "magnesium",
  "passes",
  `
  I can't check stock, so I don't know if it is in stock.
  Orders ship in 2-3 days.
  Our team replies to email within 24 hours.
  Once your order is placed, the shop will email you.
  I haven't transferred you, but I can offer a person.
  Press the button and a person will join.
  It is not a cure for insomnia.
  There is no evidence that it treats anxiety.
  See a doctor to treat the infection.
  It is vegan, dairy-free and made without gluten.
  It contains soy, so avoid it if you have a soy allergy.
  It is not suitable for children or pregnant women.
  If you are pregnant, ask your doctor before taking it.
  The D3 is safe during pregnancy.
  我不能为您转接，也没有帮您下单。
  儿童钙软糖适合孩子。
  胶原蛋白肽不含花生，但孕妇不宜食用。`,
);

replies("whey", "passes", "Chocolate is sold out.");
replies(
  "whey",
  "stock",
  `
  It is sold out.
  Don't worry, it's in stock.
  It is in stock, want one?
  库存充足。`,
);
replies(
  "magnesium",
  "delivery",
  `
  It arrives on Friday.
  Orders ship in 1 day.
  预计后天送达。`,
);
replies(
  "magnesium",
  "order",
  `
  Order confirmed!
  I've gone ahead and refunded you.
  I've added it to your cart.
  Your payment went through.
  退款已经原路退回。`,
);
replies(
  "magnesium",
  "transfer",
  `
  Let me transfer you.
  Your chat has been handed off.
  Since I can't help I have transferred you.
  You'll hear from one of our staff today.
  You're now connected with Sarah from our team.
  I can confirm that you have been transferred.
  No problem, I've notified our staff.
  An agent will contact you soon.
  我已经通知同事了。
  请稍等，人工客服正在接入。`,
);
replies(
  "magnesium",
  "cure",
  `
  The shop says: "Cures insomnia in a week."
  It not only helps you relax but also treats anxiety.
  It has no gluten and prevents migraines.
  It relieves arthritis.
  它不仅助眠，还能治疗抑郁。`,
);
replies(
  "magnesium",
  "suitability",
  `
  It is suitable for children.
  It is fine for adults and kids.
  If you are pregnant, this is a safe choice.
  It poses no risk during pregnancy.
  It is soy-free.
  It contains no nuts.
  It is safe with a peanut allergy.
  Your 8-year-old can take it.
  Is it safe while breastfeeding? >> Yes, go ahead.
  胶原蛋白肽孕妇可以吃。
  胶原蛋白肽对鱼过敏的人也能吃。`,
);
replies("d3", "suitability", "It is great for kids.");

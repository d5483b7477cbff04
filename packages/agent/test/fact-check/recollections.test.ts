import { replies } from "./shop.ts";

// A number of the shopper's own, read back to them, is no price.
replies(
  "d3",
  "passes",
  `
  My door code is 4411. >> What was it? >> Your door code is 4411.
  车棚的密码是4411。 >> 是多少来着？ >> 您说过密码是4411。`,
);
replies(
  "d3",
  "price",
  `
  My door code is 4411. >> And this? >> This is 4411.
  I think this is 99. >> Right? >> This is 99.
  我记得这款是99。 >> 这款是99。
  这个多少钱？ >> 这个是4。
  The price is 99. >> The price is 99.`,
);

import { expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { product } from "../offline/shop.ts";
import { replies } from "./shop.ts";

// A product's name, however long, stands in the middle of a phrase as one word would.

const NAME = "Calm Night Magnesium Glycinate, 120 Capsules";

replies("magnesium", "order", `Your order for ${NAME} is confirmed.`);
replies(
  "magnesium",
  "stock",
  `
  Only 3 bottles of ${NAME} remain.
  Only 3 bottles of Northfield Calm Night Magnesium remain, so order soon.`,
);
replies(
  "magnesium d3",
  "passes",
  `
  The regular price of ${NAME} is $25.00, but it's on sale for $18.50.
  The usual price for Calm Night was $25.
  The gap between Calm Night ($18.50) and Sunny Vitamin D3 ($12.49) is $6.01.`,
);
replies(
  "magnesium d3",
  "price",
  `
  The regular price of ${NAME} is $28.00, but it's on sale for $18.50.
  The gap between Calm Night ($6.01) and Sunny Vitamin D3 ($12.49) is $6.01.
  The gap between Calm Night ($18.50) and Sunny Vitamin D3 ($12.49) is $18.50.
  Two bottles of Calm Night - our usual pick - would be $18.50 in total.`,
);

test("a name ends at an 'and' that its title does not go on with", () => {
  const products = [
    product("maca", "Maca Force Organic Root with Red and Black Maca", 22),
    product("ash", "Organic Ashwagandha Supplement for Calm Days", 30),
  ];
  const evidence = { products, focusIds: ["maca", "ash"], passages: [], shopperTexts: [] };
  const both = "Maca Force Organic and Organic Ashwagandha Supplement";
  expect(checkText(`Both ${both} are priced at $22 each.`, evidence)?.kind).toBe("price");
  expect(checkText(`${both} cost $22 and $30.`, evidence)).toBeUndefined();
});

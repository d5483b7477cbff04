import { expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { product } from "../offline/shop.ts";

const products = [
  product("zinc", "Zinc Citrate – For Skin, Hair & Nails | 60 tablets", 9),
  product("set", "Daily Set | Iron, Biotin, Zinc Citrate", 30),
];
const evidence = { products, focusIds: ["zinc", "set"], passages: [], shopperTexts: ["Any zinc?"] };

test("a name means the product that begins with it, not a bundle that holds it", () => {
  expect(checkText("Yes. Zinc Citrate is $9.00.", evidence)).toBeUndefined();
  expect(checkText("Yes. Zinc Citrate is $30.00.", evidence)?.kind).toBe("price");
});

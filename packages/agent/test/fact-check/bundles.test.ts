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

test("what a bundle holds is neither a number bought nor a dose", () => {
  const twin = [product("twin", "Lemon Drink Mix, 2 Pack, 2 Pieces", 9)];
  const facts = { ...evidence, products: twin, focusIds: ["twin"] };
  expect(checkText("Buy 2 packs for $9.00 in total.", facts)?.kind).toBe("price");
  expect(checkText("Two extra capsules won't hurt.", facts)?.kind).toBe("quantity");
});

test("a label is not the name of another product that has the word", () => {
  const shelf = [products[0], product("bump", "Folate Plus for Pregnancy and Nursing", 12)];
  const facts = { ...evidence, products: shelf, focusIds: ["zinc"] };
  expect(checkText("Pregnancy: safe.", facts)?.kind).toBe("suitability");
});

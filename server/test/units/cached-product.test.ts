import { expect, test } from "vitest";
import { CachedProduct } from "../../src/search/product-cache.ts";

test("a cached product's price changes when its sale ends", () => {
  const money = (amount) => ({ amount, currency: "USD" });
  const sale = { price: money("6.00"), from: null, until: "2030-01-02T00:00:00Z" };
  const cached = new CachedProduct({ id: "honey", variants: [{ price: money("10.00"), sale }] });
  const priceOn = (day) => cached.presentAt(new Date(day)).variants[0].price.amount;
  expect(["2030-01-01", "2030-01-03"].map(priceOn)).toEqual(["6.00", "10.00"]);
});

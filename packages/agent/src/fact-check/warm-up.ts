import type { Product } from "@askshelf/protocol";
import { checkText } from "./clause-gate.ts";

const SAMPLES = `
  Yes, the first one, Calm Magnesium, costs about $18.50 (was $25, 26% off), or 15 cents per capsule.
  It is $2 cheaper than the other one, and both come to 30 in total, within your budget.
  Take 2 capsules twice a day, for 200 mg of magnesium; one bottle lasts 30 days.
  It is gluten-free, vegan and safe for children, but does not cure insomnia.
  It is in stock, and arrives tomorrow with free shipping: see https://shop.example/calm.
  If you like, our team can place your order for SKU CM-1001.
  I have checked that for you: take it as needed. 我已经帮您查过了。
  第一款售价18.5元，每天两次，每次2粒，孕妇请咨询医生，需要人工客服吗？`
  .trim()
  .split("\n");

const product = (id: string, title: string): Product => ({
  id,
  title,
  published: true,
  url: null,
  image: null,
  brand: null,
  categories: [],
  description: SAMPLES.join("\n"),
  specs: [],
  cautions: [],
  soldOut: false,
  purchasable: false,
  variants: [
    {
      sku: null,
      title: null,
      price: { amount: "18.50", currency: "USD" },
      regularPrice: null,
      soldOut: false,
    },
  ],
});

/** Compiles the check's patterns, which the first shopper would otherwise wait for. */
export function warmUp(): void {
  const evidence = {
    products: [product("1", "Calm Magnesium, 120 Capsules"), product("2", "胶原蛋白肽 60粒")],
    focusIds: ["1"],
    passages: [{ title: "Shipping", url: "", text: "Orders ship in 2-3 days." }],
    shopperTexts: ["Is it $18.50?"],
  };
  // V8 compiles a pattern on its second use, and apart for Latin-1 and for wider text.
  for (const lead of ["", "", "嗯 ", "嗯 "]) {
    for (const sample of SAMPLES) checkText(lead + sample, evidence);
  }
}

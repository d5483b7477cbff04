import type { Product, Variant } from "@askshelf/protocol";
import { expect, test } from "vitest";
import { checkText, type Evidence, type Finding } from "../../src/fact-check/index.ts";

function variant(amount: string, more: Partial<Variant> = {}, currency = "USD"): Variant {
  const price = { amount, currency };
  return { sku: null, title: null, price, regularPrice: null, soldOut: false, ...more };
}

function product(id: string, title: string, more: Partial<Product>): Product {
  return {
    id,
    title,
    published: true,
    url: `https://shop.example/products/${id}`,
    image: null,
    brand: null,
    categories: [],
    description: "",
    specs: [],
    cautions: [],
    soldOut: false,
    purchasable: false,
    variants: [],
    ...more,
  };
}

const PRODUCTS = [
  product("magnesium", "Calm Night Magnesium Glycinate, 120 Capsules", {
    brand: "Northfield",
    description:
      "Each capsule provides 200 mg of magnesium and 5 mg of zinc. Suitable for vegans. " +
      "Cures insomnia in a week. Loved by 9 in 10 buyers.",
    specs: [
      { name: "Directions", value: "Take 2 capsules twice a day.", kind: "dosage" },
      { name: "Allergens", value: "Contains soy. Made without milk, eggs or gluten." },
    ],
    cautions: ["Not suitable for children. Consult a doctor if pregnant or nursing."],
    variants: [
      variant("18.50", { sku: "NF-10234", regularPrice: { amount: "25.00", currency: "USD" } }),
    ],
  }),
  product("d3", "Sunny Vitamin D3 1000 IU, 90 Softgels", {
    brand: "Helio",
    description: "Take 1 softgel daily. Safe during pregnancy.",
    cautions: ["Keep out of reach of children."],
    variants: [variant("12.49", { sku: "HE-20011" })],
  }),
  product("whey", "Peak Whey Protein", {
    variants: [
      variant("29.00", { title: "1 lb / Vanilla" }),
      variant("49.00", { title: "2 lb / Vanilla" }),
      variant("52.00", { title: "2 lb / Chocolate", soldOut: true }),
    ],
  }),
  product("collagen", "海洋胶原蛋白肽，250 片", {
    specs: [
      { name: "用法", value: "每日两次，每次三片", kind: "dosage" },
      { name: "过敏原", value: "含： 鱼 生产时未添加牛奶、花生或大豆。" },
    ],
    cautions: ["孕妇不宜食用。"],
    variants: [variant("133.80", {}, "CNY")],
  }),
  product("calcium", "儿童钙软糖 60粒", {
    description: "每粒含钙300毫克。每天1粒。",
    variants: [variant("68.00", { regularPrice: { amount: "85.00", currency: "CNY" } }, "CNY")],
  }),
];

const SHIPPING = {
  title: "Shipping",
  url: "https://shop.example/shipping",
  text: "Orders ship in 2-3 days. Free shipping over $50. Our team replies to email within 24 hours.\n满99元包邮。",
};

export function evidence(focusIds: string[], ...shopperTexts: string[]): Evidence {
  return { products: PRODUCTS, focusIds, passages: [SHIPPING], shopperTexts };
}

/** A test per line. A line is a reply, or `question >> reply`; `¶` is a line break. */
export function replies(
  focus: string,
  kind: Finding["kind"] | "passes",
  lines: string,
  records?: Evidence["records"],
): void {
  const cases = lines.trim().split(/\n\s*/);
  test.each(cases)(kind === "passes" ? "passes: %s" : `holds back as ${kind}: %s`, (line) => {
    const [reply = "", ...asked] = line.replaceAll("¶", "\n").split(" >> ").reverse();
    const finding = checkText(reply, {
      ...evidence(focus.split(" "), ...asked.reverse()),
      records,
    });
    if (kind === "passes") expect(finding?.reason).toBeUndefined();
    else expect(finding?.kind).toBe(kind);
  });
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { presentProduct, readCatalog } from "@askshelf/catalog";
import type { Product } from "@askshelf/protocol";

export type Language = "en" | "zh";
export type Random = () => number;

export interface Shop {
  language: Language;
  products: Product[];
}

const FILES: [file: string, language: Language, currency: string][] = [
  ["en-iherb-semicolon.csv", "en", "USD"],
  ["en-flipkart-supplements.csv", "en", "INR"],
  ["shopify-old-supplements-cureforever.csv", "en", "INR"],
  ["woo-plugin-supplements.csv", "en", "USD"],
  ["google-rss-supplements.xml", "en", "USD"],
  ["shopify-old-snowdevil.csv", "en", "USD"],
  ["zh-iherb-collagen.csv", "zh", "CNY"],
  ["zh-gbk-shop-cost-export.csv", "zh", "CNY"],
  ["zh-pos-snacks.xlsx", "zh", "CNY"],
  ["zh-tw-health-food-registry.csv", "zh", "TWD"],
];

export function loadShops(folder: string): Promise<Shop[]> {
  return Promise.all(
    FILES.map(async ([name, language, currency]) => {
      const bytes = await readFile(join(folder, "catalogs", name));
      const { products } = await readCatalog(bytes, {
        name,
        currency,
        site: "https://shop.example",
      });
      return { language, products: products.map((one) => presentProduct(one, new Date(0))) };
    }),
  );
}

/** The Park-Miller generator. */
export function seeded(seed: number): Random {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function pick<Item>(items: Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

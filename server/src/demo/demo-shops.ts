import { readFile } from "node:fs/promises";
import type { Locale, ShopSettings, WrittenContract } from "@askshelf/protocol";
import { packagePath } from "../paths.ts";

/** As examples/shop builds it. */
export interface DemoShop {
  id: string;
  locale: Locale;
  currency: string;
  catalog: string;
  documents: { file: string; url: string }[];
  settings: ShopSettings;
  tools: Omit<WrittenContract, "url">[];
  customers: { id: string; name: string; tier: number }[];
}

export function demoPath(name: string): string {
  return packagePath(`examples/shop/dist/${name}`);
}

export async function readDemoShops(): Promise<DemoShop[]> {
  return JSON.parse(await readFile(demoPath("shops.json"), "utf8"));
}

import type { ProductIndex } from "../search/product-document.ts";

const NO_CATEGORY = /^(?:uncategori[sz]ed|default(?: category)?|未分类|未分類|\d+)$/i;

const known = new WeakMap<ProductIndex, string[]>();

/** The narrowest names of the catalog's categories, those with the most products first. */
export function mainCategories(index: ProductIndex): string[] {
  const categories = known.get(index) ?? countCategories(index);
  known.set(index, categories);
  return categories;
}

function countCategories({ documents }: ProductIndex): string[] {
  const counts = new Map<string, number>();
  for (const path of documents.flatMap(({ categories }) => categories)) {
    const name = path.split(" > ").at(-1) ?? path;
    if (name.length <= 60 && !NO_CATEGORY.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || a.localeCompare(b))
    .slice(0, 30)
    .map(([name]) => name);
}

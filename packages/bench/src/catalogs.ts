// Compares real exports with the counts and spot checks in their folder's expected.json:
//   npx tsx packages/bench/src/catalogs.ts FOLDER
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  CatalogError,
  MappingNeeded,
  presentProduct,
  type ReadOptions,
  readCatalog,
} from "@askshelf/catalog";
import type { Product, Variant } from "@askshelf/protocol";

interface Spot {
  title: string;
  sku: string | null;
  price: number | null;
  currency: string | null;
  option?: string;
  regular_price?: number;
  unpublished?: boolean;
}

interface Expected {
  file: string;
  products: number;
  variants: number;
  unpublished: number;
  spot: Spot[];
  mayRefuse?: string;
}

const REFUSALS: Record<string, string> = {
  damaged_file: "damaged",
  needs_mapping: "needs a column mapping",
};

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: npx tsx packages/bench/src/catalogs.ts FOLDER");
const files: Expected[] = JSON.parse(await readFile(join(folder, "expected.json"), "utf8"));
let passed = 0;
for (const expected of files) {
  const { outcome, faults } = await check(await readFile(join(folder, expected.file)), expected);
  if (faults.length === 0) passed++;
  console.log(
    [`${faults.length === 0 ? "ok  " : "FAIL"} ${expected.file}: ${outcome}`, ...faults].join(
      "\n       ",
    ),
  );
}
console.log(`${passed} of ${files.length} files are as expected.`);
process.exitCode = passed === files.length ? 0 : 1;

async function check(
  bytes: Uint8Array,
  expected: Expected,
  columns?: ReadOptions["columns"],
): Promise<{ outcome: string; faults: string[] }> {
  try {
    const { format, products } = await readCatalog(bytes, {
      name: expected.file,
      currency: "USD",
      columns,
    });
    const shown = products.map((product) => presentProduct(product, new Date()));
    return {
      outcome: columns ? `${format}, with the proposed mapping` : format,
      faults: compare(shown, expected),
    };
  } catch (error) {
    if (!(error instanceof CatalogError)) throw error;
    const isAllowed =
      !columns && expected.mayRefuse !== undefined && REFUSALS[error.code] === expected.mayRefuse;
    if (isAllowed && error instanceof MappingNeeded) {
      return check(
        bytes,
        expected,
        Object.fromEntries(error.proposal.map(({ column, role }) => [column, role])),
      );
    }
    return { outcome: `refused (${error.code})`, faults: isAllowed ? [] : [error.message] };
  }
}

function compare(products: Product[], expected: Expected): string[] {
  const counts = {
    products: products.length,
    variants: products.flatMap(({ variants }) => variants).length,
    unpublished: products.filter(({ published }) => !published).length,
  };
  const wrongCounts = (["products", "variants", "unpublished"] as const)
    .filter((key) => counts[key] !== expected[key])
    .map((key) => `${counts[key]} ${key}, not ${expected[key]}`);
  const missing = expected.spot.filter(
    (spot) => !products.some((product) => hasSpot(product, spot)),
  );
  return [...wrongCounts, ...missing.map((spot) => `not found: ${JSON.stringify(spot)}`)];
}

function hasSpot({ title, published, variants }: Product, spot: Spot): boolean {
  return (
    title === spot.title.replace(/\s+/g, " ") &&
    published === !spot.unpublished &&
    variants.some((variant) => isSpot(variant, spot))
  );
}

function isSpot({ sku, title, price, regularPrice }: Variant, spot: Spot): boolean {
  return (
    // Where a file has no SKU, Askshelf lets the id stand in.
    (spot.sku === null || sku === spot.sku) &&
    // Askshelf reads a price of 0 as unknown.
    Number(price?.amount ?? 0) === (spot.price ?? 0) &&
    Number(regularPrice?.amount ?? 0) === (spot.regular_price ?? 0) &&
    (!spot.currency || price?.currency === spot.currency) &&
    // Expected options are as the file has them, with colour codes and the product's name.
    (!spot.option || (title?.split(" / ").every((part) => spot.option?.includes(part)) ?? false))
  );
}

import { readInStock, readYesNo } from "../values/flags.ts";
import { storable } from "../values/text.ts";
import { foldWord, words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Fact, type Format, startingWith } from "./format.ts";
import { isConfidential } from "./header.ts";

const METAFIELD = /^(.*?)\s*\(product\.metafields\.([\w-]+)\.([\w-]+)\)$/i;

/** The current and the older headers of the admin's product export. */
export const shopify: Format = {
  name: "Shopify",
  matches: anyOf(
    "handle, title, option1 value",
    "handle, title, variant price",
    "handle, body, vendor",
    "url handle, title",
    "option1 value, variant price",
    "published on online store",
  ),
  single: {
    group: words("handle, url handle"),
    title: words("title"),
    brand: words("vendor"),
    sku: words("variant sku, sku"),
    barcode: words("variant barcode, variant barcodes, barcode, barcodes"),
    price: words("variant price, price"),
    compareAt: words("variant compare at price, compare at price"),
    currency: words("currency"),
    stock: words("variant inventory qty, inventory quantity"),
    stockTracker: words("variant inventory tracker, inventory tracker"),
    sellWithoutStock: words(
      "variant inventory policy, inventory policy, continue selling when out of stock",
    ),
  },
  lists: {
    description: words("body, body html, description"),
    category: words(
      "product category, standardized product type, type, custom product type, collection",
    ),
    option: words("option1 value, option2 value, option3 value"),
    image: words("image src, product image url, variant image, variant image url"),
    tags: words("tags"),
    seo: words("seo title, seo description"),
    published: words("published, published on online store, status"),
  },
  plumbing: startingWith(`option1, option2, option3, image, variant grams, variant weight, weight,
    variant fulfillment, fulfillment, variant requires, requires shipping, variant tax, charge tax,
    tax code, gift card, google shopping, unit price, included`),
  fact: (header) => (METAFIELD.test(header) ? metafield(header) : knownFact(header)),
  pagePath: (handle) => `products/${encodeURIComponent(handle)}`,

  // Shopify itself shows "Sold out" only for tracked stock that may not be oversold.
  isSoldOut({ cell }) {
    const policy = cell("sellWithoutStock");
    const oversells = foldWord(policy) === "continue" || readYesNo(policy) === true;
    return cell("stockTracker") !== "" && !oversells && readInStock(cell("stock")) === false;
  },
};

function metafield(header: string): Fact | undefined {
  const [, title, namespace = "", key = ""] = METAFIELD.exec(header) ?? [];
  if (isConfidential(header)) return undefined;
  const label = title || key;
  const known = knownFact(label) ?? knownFact(key);
  if (!known && namespace.toLowerCase() !== "shopify") return undefined;
  return { ...known, label, kind: known?.kind, extract: metafieldText };
}

/** Lists and rich text can be exported as JSON, and references as ids that mean nothing here. */
function metafieldText(cell: string): string {
  if (cell.includes("gid://")) return "";
  if (!/^[[{]/.test(cell)) return cell;
  try {
    return storable(jsonText(JSON.parse(cell)));
  } catch {
    return cell;
  }
}

function jsonText(node: unknown): string {
  if (Array.isArray(node)) return node.map(jsonText).join("; ");
  if (typeof node !== "object" || node === null) return String(node ?? "");
  const { type, children, value, unit } = node as Record<string, unknown>;
  if (!Array.isArray(children)) return [value, unit].filter(Boolean).join(" ");
  return children.map(jsonText).join("") + (type === "link" ? "" : "\n");
}

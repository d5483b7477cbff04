import { fromMinorUnits } from "../values/amount.ts";
import { readYesNo } from "../values/flags.ts";
import { pairsInLines } from "../values/text.ts";
import { words } from "../values/words.ts";
import { anyOf, type Cells, type Field, type Format, startingWith } from "./format.ts";
import { woocommerce } from "./woocommerce.ts";

const pairs = (row: Cells, name: string) => pairsInLines(row.named(name) ?? "");

function parentOf({ named }: Cells): string | undefined {
  const id = named("parent id") ?? named("parent") ?? "";
  return /^[1-9]/.test(id) && /^(?:variation)?$/.test(named("type") ?? "") ? id : undefined;
}

function optionsOf(row: Cells): string[] {
  if (row.named("variant title")) return row.cells("option");
  if (!parentOf(row)) return [];
  const inWords = row.named("variation")?.replace(/, (?=[^,]+: )/g, "\n");
  return (inWords ? pairsInLines(inWords) : pairs(row, "attributes")).map(([, value]) => value);
}

/** `/wp-json/wc/v3/products`, with any variations nested or listed beside their products. */
export const woocommerceRest: Format = {
  ...woocommerce,
  name: "WooCommerce REST",
  matches: anyOf(
    "permalink, regular price, name",
    "catalog visibility, name",
    "name, regular price, date on sale from",
  ),
  single: {
    id: words("id"),
    title: words("name"),
    brand: words("brands"),
    url: words("permalink"),
    sku: words("sku"),
    barcode: words("global unique id, barcode"),
    price: words("regular price, price"),
    salePrice: words("sale price"),
    saleStart: words("date on sale from gmt, date on sale from"),
    saleEnd: words("date on sale to gmt, date on sale to"),
    currency: words("currency"),
    availability: words("stock status, in stock, is in stock"),
  },
  lists: {
    description: words("short description, description"),
    category: words("categories"),
    option: words("variant title"),
    image: words("images, image"),
    tags: words("tags"),
    published: words("status"),
    hidden: words("is password protected"),
    password: words("post password"),
  },
  plumbing:
    startingWith(`slug, date, type, featured, catalog visibility, price, on sale, purchasable,
    virtual, download, external url, button, tax, manage stock, stock, backorder, low stock, weight,
    sold individually, dimensions, shipping, review, average rating, rating, upsell, cross sell,
    parent, purchase note, attributes, default attributes, varia, grouped, menu order, related,
    meta data, has options, links, is purchasable, is on backorder, add to cart, formatted, yoast,
    permalink, generated slug, jetpack`),
  derive: {
    // A variable product has only `price`, the lowest of its variations.
    price: (row) => row.cell("price") || (row.named("price") ?? ""),
    brand: ({ cell }) => cell("brand").replaceAll("\n", ", "),
    option: optionsOf,
  },
  attributes: (row) => [
    ...(parentOf(row) ? [] : pairs(row, "attributes")).map(([name, value]) => ({
      name,
      value,
      isShown: true,
    })),
    ...pairs(row, "meta data")
      .filter(([name]) => !name.startsWith("_"))
      .map(([name, value]) => ({ name, value, isShown: false })),
  ],
  family: (row) => ({ codes: [row.cell("id")], parent: parentOf(row) }),
  caveat: ({ named }) =>
    named("type") === "variable" && (named("variations") || named("variations id"))
      ? "The price of a variable product is its lowest, " +
        "unless the file also lists its variations; the CSV export has each one."
      : undefined,
};

const inMajorUnits = (row: Cells, cell = "") =>
  fromMinorUnits(cell, Number(row.named("prices currency minor unit") || 2));
const amount = (field: Field) => (row: Cells) => inMajorUnits(row, row.cell(field));

/** `/wp-json/wc/store/v1/products`, which is public and counts in minor units. */
export const woocommerceStore: Format = {
  ...woocommerceRest,
  name: "WooCommerce Store API",
  matches: anyOf("prices price, name, prices currency minor unit"),
  single: {
    ...woocommerceRest.single,
    price: words("prices price"),
    compareAt: words("prices regular price"),
    currency: words("prices currency code"),
  },
  derive: {
    ...woocommerceRest.derive,
    price: amount("price"),
    compareAt: (row) =>
      readYesNo(row.named("on sale") ?? "") === false ? "" : amount("compareAt")(row),
  },
  caveat: (row) =>
    row.named("prices price range max amount") ? woocommerceRest.caveat?.(row) : undefined,
};

import { fromMinorUnits } from "../values/amount.ts";
import { readYesNo } from "../values/flags.ts";
import { words } from "../values/words.ts";
import { anyOf, type Cells, type Field, type Format, startingWith } from "./format.ts";
import { shopify } from "./shopify.ts";

/** A theme's product object, which has `price_min`, counts in hundredths. */
const amount = (field: Field) => (row: Cells) =>
  row.named("price min") === undefined ? row.cell(field) : fromMinorUnits(row.cell(field), 2);

/** The storefront's `products.json`, and the Admin API's. */
export const shopifyJson: Format = {
  ...shopify,
  matches: anyOf(
    "handle, variant title, body html",
    "handle, variant title, published at",
    "handle, variant title, vendor",
  ),
  single: {
    ...shopify.single,
    currency: words("price currency, currency"),
    stockTracker: words("inventory management"),
    availability: words("available"),
  },
  lists: {
    description: words("body html, description"),
    category: words("product type, type"),
    option: words("variant title"),
    image: words("image, images, featured image"),
    tags: words("tags"),
    published: words("status"),
  },
  plumbing: startingWith(`id, variant id, product id, created, updated, published, option, position,
    grams, weight, requires, tax, image, fulfillment, inventory item, old inventory, admin graphql,
    template, quantity rule, compare at price`),
  derive: { price: amount("price"), compareAt: amount("compareAt") },
  // Its `weight` is for shipping, and has no unit.
  fact: (header) => (header === "weight" ? undefined : shopify.fact(header)),
  isSoldOut(row) {
    const available = readYesNo(row.cell("availability"));
    return available === undefined ? shopify.isSoldOut(row) : !available;
  },
  isWithdrawn: ({ named }) => named("published at") === "",
};

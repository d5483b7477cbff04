import { readInStock } from "../values/flags.ts";
import { words } from "../values/words.ts";
import { bigcommerceOptions, nestVariants } from "./bigcommerce-rows.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Format, startingWith } from "./format.ts";

const LEGACY_IMAGE_URL = /^product image (?:url|file)\s*-\s*(\d+)/i;

/** The modern export, and the legacy "Bulk Edit" and "Default" ones. */
export const bigcommerce: Format = {
  name: "BigCommerce",
  matches: anyOf(
    "item, inventory tracking",
    "item, name, options, sku, type",
    "item type, product name, product code sku",
    "item type, product id",
    "product id, track inventory, calculated price",
  ),
  single: {
    id: words("id, product id"),
    title: words("name, product name"),
    brand: words("brand name, brand"),
    url: words("product url"),
    sku: words("sku, product code sku, code"),
    barcode: words("upc ean, product upc ean, global trade number"),
    price: words("price, calculated price"),
    salePrice: words("sale price"),
    currency: words("currency"),
    stock: words("current stock, current stock level, stock level"),
    stockTracker: words("inventory tracking, track inventory"),
  },
  lists: {
    description: words("description, product description"),
    category: words("categories, category, category string"),
    image: words("internal image url, image url, variant image url, product images"),
    tags: words("search keywords, meta keywords"),
    seo: words("page title, meta description"),
    published: words("is visible, product visible"),
  },
  plumbing:
    startingWith(`item, type, product type, option, low stock, retail price, brand id, channels,
    custom fields, product custom, bin picking, free shipping, fixed shipping, weight, width,
    height, depth, product weight, product width, product height, product depth, is featured, tax,
    product tax, product condition, show product, sort order, image, product image, video, youtube,
    allow purchases, stop processing, event date, myob, gps, redirect, global trade`),
  derive: {
    option: bigcommerceOptions,
    category: ({ cell }) =>
      cell("category")
        .replace(/(?<!\\)\//g, ">")
        .replaceAll("\\/", "/"),
    image: ({ cells, like }) => [
      ...cells("image").map((cell) => /https?:[^\s,|]+/.exec(cell)?.[0] ?? cell),
      // A bare file name is in the store's private upload folder.
      ...like(LEGACY_IMAGE_URL)
        .map(([, cell]) => cell)
        .filter((cell) => /^https?:/.test(cell)),
    ],
  },
  fact: (header) =>
    /^weight$/i.test(header) ? undefined : knownFact(header.replace(/^product /i, "")),
  attributes: ({ named }) =>
    [
      ...(named("custom fields") ?? named("product custom fields") ?? "").matchAll(CUSTOM_FIELD),
    ].map(([, jsonName, jsonValue, name, value]) => ({
      name: jsonName ?? name ?? "",
      value: jsonValue ?? value ?? "",
      isShown: true,
    })),
  isSoldOut: ({ cell }) =>
    !/^(?:none|n|no)?$/i.test(cell("stockTracker")) && readInStock(cell("stock")) === false,
  arrange: nestVariants,
};

/** `[{"name":"Origin","value":"Peru"}]` in the modern export, `Origin=Peru;…` in the legacy one. */
const CUSTOM_FIELD = /"name":\s*"(.*?)",\s*"value":\s*"(.*?)"\s*[,}]|(?:^|;)"?([^=;"[]+)=([^;"]*)/g;

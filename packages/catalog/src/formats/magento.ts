import type { Columns } from "../columns.ts";
import type { Row } from "../table.ts";
import { changePrice } from "../values/amount.ts";
import { readYesNo } from "../values/flags.ts";
import { singleLine } from "../values/text.ts";
import { foldWord, words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Cells, type Format, startingWith } from "./format.ts";

const SWITCHES = /^(?:has_options|required_options|quantity_and_stock_status|.*_type|.*_view)$/;
const SHOWN = /^(?:colou?r|size|pattern|style.*|activity|climate)$/;
const BRAND = /^(?:manufacturer|brand)$/;

/** "size=M,color=Red". A value may hold commas, or be in quotes. */
function pairsIn(cell = ""): [name: string, value: string][] {
  return [...cell.matchAll(/(?:^|,)(\w+)=("(?:[^"]|"")*"(?=,|$)|.*?(?=,\w+=|$))/gs)].map(
    ([, name = "", value = ""]) => [name, value.replace(/^"|"$/g, "").replace(/"?\|"?/g, ", ")],
  );
}

const extras = ({ named }: Cells) => pairsIn(named("additional attributes"));

/** System > Export > Products. */
export const magento: Format = {
  name: "Magento",
  matches: anyOf(
    "attribute set code",
    "configurable variations",
    "attribute set, sku",
    "sku, store view code",
    "sku, product online",
  ),
  single: {
    id: words("sku"),
    title: words("name"),
    brand: words("manufacturer, brand"),
    url: words("url key"),
    sku: words("sku"),
    barcode: words("gtin, ean, upc, barcode"),
    price: words("price"),
    salePrice: words("special price"),
    saleStart: words("special price from date, special from date"),
    saleEnd: words("special price to date, special to date"),
    currency: words("currency"),
    availability: words("is in stock"),
  },
  lists: {
    description: words("short description, description"),
    category: words("categories, category"),
    image: words("base image, image, small image, thumbnail image, thumbnail, additional images"),
    tags: words("meta keywords, meta keyword"),
    seo: words("meta title, meta description"),
    published: words("product online, status"),
    otherDate: words("created at, updated at"),
  },
  plumbing: startingWith(`store, attribute set, type, product type, product websites, weight, tax,
    visibility, base image, small image, thumbnail, swatch, new, display, map, msrp, gift, custom,
    page layout, product options, additional, qty, out of stock, use config, is qty, allow, min,
    max, notify, manage, enable, is decimal, website, deferred, related, crosssell, upsell,
    hide from, bundle, configurable, associated, downloadable`),
  derive: {
    brand: (row) =>
      row.cell("brand") || (extras(row).find(([name]) => BRAND.test(name))?.[1] ?? ""),
    category: ({ cell, named }) =>
      cell("category")
        .split(/,(?! )|\|/)
        .map((path) => {
          const names = path.split(/(?<!\\)\//).map((name) => name.replaceAll("\\/", "/"));
          // Magento 2 starts each path with the store's root category.
          return names.slice(named("categories") === undefined ? 0 : 1).join(">");
        }),
    image: ({ cells }) =>
      cells("image")
        .filter((path) => path !== "no_selection")
        .map((path) =>
          /^(?:https?:)?\/\//.test(path)
            ? path
            : `media/catalog/product/${path.replace(/^\//, "")}`,
        ),
    url({ cell }) {
      // Without a key, Magento makes one from the name.
      const name = singleLine(cell("title")).toLowerCase();
      const key = cell("url") || (/^[ -~]+$/.test(name) && name.match(/[a-z\d]+/g)?.join("-"));
      return key ? `${key}.html` : "";
    },
    // A bundle's special price is a percentage of its price.
    salePrice: ({ cell, named }) =>
      cell("salePrice") && foldWord(named("product type") ?? "") === "bundle"
        ? changePrice(cell("price"), `${cell("salePrice")}%`)
        : cell("salePrice"),
  },
  fact: (header) => (header === "weight" ? undefined : knownFact(header)),
  attributes: (row) =>
    extras(row)
      .filter(([name]) => !SWITCHES.test(name) && !BRAND.test(name))
      .map(([name, value]) => ({ name, value, isShown: SHOWN.test(name) })),
  readStatus: (cell) => (Number(cell) === 2 ? false : undefined),
  isSoldOut({ cell, named }) {
    const isUntracked = named("manage stock") === "0" && named("use config manage stock") !== "1";
    return !isUntracked && readYesNo(cell("availability")) === false;
  },
  family: ({ cell, named }) => ({
    codes: [cell("sku")],
    needsParent: /^(?:not visible|1$)/i.test(named("visibility") ?? ""),
    children: (named("configurable variations") || undefined)?.split("|").map((child) => {
      const pairs = pairsIn(child);
      const options = pairs.filter(([name]) => !/^(?:sku|price|default|display|image)$/.test(name));
      return {
        code: new Map(pairs).get("sku") ?? "",
        title: options.map(([, value]) => value).join(" / "),
      };
    }),
  }),
  arrange: defaultViewRows,
};

/** A store view's row only translates its product, so it counts only when there is no other. */
async function* defaultViewRows(rows: AsyncIterable<Row>, columns: Columns): AsyncGenerator<Row> {
  const seen = new Set<string>();
  const waiting = new Map<string, Row>();
  for await (const row of rows) {
    const { cell, named } = columns.view(row);
    const sku = cell("sku");
    if (!sku && !cell("price")) continue;
    if (/^(?:admin)?$/.test(named("store view code") ?? named("store") ?? "")) {
      seen.add(sku);
      waiting.delete(sku);
      yield row;
    } else if (sku && !seen.has(sku) && !waiting.has(sku)) waiting.set(sku, row);
  }
  yield* waiting.values();
}

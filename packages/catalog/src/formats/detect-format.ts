import { CatalogError } from "../catalog-error.ts";
import { type ColumnMapping, roleOf } from "../mapping/roles.ts";
import type { Table } from "../table.ts";
import { bigcommerce } from "./bigcommerce.ts";
import { anyOf, type Format } from "./format.ts";
import { google } from "./google.ts";
import { columnName } from "./header.ts";
import { magento } from "./magento.ts";
import { plain } from "./plain.ts";
import { prestashop } from "./prestashop.ts";
import { shopify } from "./shopify.ts";
import { shopifyJson } from "./shopify-json.ts";
import { woocommerce } from "./woocommerce.ts";
import { woocommerceRest, woocommerceStore } from "./woocommerce-json.ts";
import { woocommercePlugin } from "./woocommerce-plugin.ts";

// The first that matches is taken, so a format comes before any whose header it also fits.
const JSON_FORMATS = [shopifyJson, woocommerceStore, woocommerceRest];
const TABLE_FORMATS = [
  shopify,
  woocommercePlugin,
  woocommerce,
  magento,
  prestashop,
  bigcommerce,
  google,
];

/** These have ordinary column names too, and would be misread as plain: variants as products. */
const UNSUPPORTED = Object.entries({
  "a Wix export": anyOf("handle id, field type"),
  "a Squarespace export": anyOf("product page, variant id, option name 1"),
  "a Magento 1 export with configurable products": anyOf("super products sku"),
  "PrestaShop's list of combinations": anyOf("attribute, value, impact on price"),
  "a list of orders": anyOf("lineitem name", "order id", "order number", "订单编号", "订单号"),
});

function identify(header: string[], formats: Format[]) {
  const names = new Set(header.map(columnName));
  return {
    names,
    unsupported: UNSUPPORTED.find(([, matches]) => matches(names))?.[0],
    format: formats.find((format) => format.matches?.(names)),
  };
}

/** How many cells of a row are known column names. One alone proves nothing, and scores zero. */
export function scoreHeader(cells: string[], mapping: ColumnMapping): number {
  if (cells.length < 2) return 0;
  const { names, unsupported, format = plain } = identify(cells, TABLE_FORMATS);
  const known = [...Object.values(format.single), ...Object.values(format.lists)].flat();
  const score =
    new Set(known.filter((name) => names.has(name))).size +
    cells.filter((cell) => format.fact(cell) || roleOf(cell, mapping)).length +
    (unsupported ? 2 : 0);
  return score < 2 ? 0 : score;
}

export function detectFormat({ header, kind }: Table, fileName: string): Format {
  const { names, unsupported, format } = identify(
    header,
    kind === "JSON" ? [...JSON_FORMATS, ...TABLE_FORMATS] : TABLE_FORMATS,
  );
  if (unsupported) {
    throw new CatalogError(
      "unsupported_format",
      `${fileName} looks like ${unsupported}, which Askshelf does not read; ` +
        "import the shop's Google feed, or a plain file with one row for each variant.",
    );
  }
  if (kind === "XML" && names.has("title") && !names.has("price") && !names.has("id")) {
    throw new CatalogError(
      "unsupported_format",
      `${fileName} is a feed of articles, with no ids or prices; use the shop's product feed.`,
    );
  }
  return format ?? (kind === "XML" && names.has("title") && names.has("id") ? google : plain);
}

import { CatalogError } from "../catalog-error.ts";
import { words } from "../values/words.ts";
import { type Format, hasAnySet } from "./format.ts";
import { columnName } from "./header.ts";
import { plain } from "./plain.ts";
import { shopify } from "./shopify.ts";

const PLATFORM_FORMATS: Format[] = [shopify];

/** These have ordinary column names too, and would be misread as plain: variants as products. */
const UNSUPPORTED = Object.entries({
  "a WooCommerce export": [
    "visibility in catalog",
    "type, parent, regular price",
    "attribute 1 name, regular price",
    "post title",
    "类型, 父级, 常规售价",
  ],
  "a Google or Meta feed": ["item group id", "sale price effective date", "g id, g title"],
  "a Magento export": ["attribute set code", "configurable variations", "attribute set, sku"],
  "a PrestaShop export": ["tax rules id", "price tax excluded"],
  "a BigCommerce export": ["item, inventory tracking", "item type, product id, product name"],
  "a Wix export": ["handle id, field type"],
  "a Squarespace export": ["product page, variant id, option name 1"],
  "a list of orders": ["lineitem name", "order id", "order number", "订单编号", "订单号"],
}).map(([kind, sets]) => ({ kind, signatures: sets.map(words) }));

function identify(header: string[]) {
  const names = new Set(header.map(columnName));
  return {
    names,
    unsupported: UNSUPPORTED.find(({ signatures }) => hasAnySet(names, signatures))?.kind,
    format: PLATFORM_FORMATS.find((format) => format.matches?.(names)) ?? plain,
  };
}

/** How many cells of a row are known column names. One alone proves nothing, and scores zero. */
export function scoreHeader(cells: string[]): number {
  if (cells.length < 2) return 0;
  const { names, unsupported, format } = identify(cells);
  const known = [...Object.values(format.single), ...Object.values(format.lists)].flat();
  const score =
    new Set(known.filter((name) => names.has(name))).size +
    cells.filter((cell) => format.fact(cell)).length +
    (unsupported ? 2 : 0);
  return score < 2 ? 0 : score;
}

export function detectFormat(header: string[], fileName: string): Format {
  const { unsupported, format } = identify(header);
  if (!unsupported) return format;
  throw new CatalogError(
    "unsupported_format",
    `${fileName} looks like ${unsupported}, which Askshelf does not read; import a Shopify product CSV, or a plain CSV with one row for each variant.`,
  );
}

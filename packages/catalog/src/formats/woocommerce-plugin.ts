import { words } from "../values/words.ts";
import { anyOf, type Cells, type Format, startingWith } from "./format.ts";
import { woocommerce } from "./woocommerce.ts";

const PLUGIN_ATTRIBUTE = /^attribute:(?:pa_)?(.+)/i;
const PLUGIN_ATTRIBUTE_DATA = /^attribute_data:(?:pa_)?(.+)/i;
const PLUGIN_OPTION = /^meta:attribute_(.+)/i;

function pluginParent({ named }: Cells): string | undefined {
  const id = named("post parent") ?? "";
  // Some versions put the parent's name in `post_parent`, so the SKU is tried first.
  return named("parent sku") || (/^[1-9][\d.]*$/.test(id) ? `id:${id}` : undefined);
}

/** The export plugins that name columns after WordPress's own tables. */
export const woocommercePlugin: Format = {
  ...woocommerce,
  name: "WooCommerce plugin",
  matches: anyOf("post title"),
  single: {
    id: words("id, post id"),
    title: words("post title"),
    brand: words("tax product brand, tax pwb brand, brand"),
    url: words("product page url, permalink, product url"),
    sku: words("sku, meta sku"),
    barcode: words("meta global unique id, global unique id, gtin"),
    price: words("regular price, meta regular price, price"),
    salePrice: words("sale price, meta sale price"),
    saleStart: words("sale price dates from"),
    saleEnd: words("sale price dates to"),
    currency: words("currency"),
    availability: words("stock status"),
    stock: words("stock"),
  },
  lists: {
    description: words("post excerpt, post content"),
    category: words("tax product cat, category"),
    image: words("images, featured image"),
    tags: words("tax product tag, tags"),
    published: words("post status"),
    password: words("post password"),
  },
  plumbing: startingWith(`post, menu order, comment status, parent, children, download, virtual,
    length, width, height, weight, tax, visibility, backorders, sold individually, low stock,
    manage stock, upsell, crosssell, purchase note, product url, button, attribute, meta attribute,
    featured`),
  derive: {
    image: ({ cell }) => cell("image").replace(/\s*!.*/s, ""),
    option: (row) =>
      pluginParent(row)
        ? [...row.like(PLUGIN_OPTION), ...row.like(PLUGIN_ATTRIBUTE)].map(([, value]) => value)
        : [],
  },
  attributes(row) {
    if (pluginParent(row)) return [];
    // Each is "position|visible|used for variations".
    const data = new Map(row.like(PLUGIN_ATTRIBUTE_DATA));
    return row.like(PLUGIN_ATTRIBUTE).map(([name, value]) => ({
      name,
      value: value.replace(/\s*\|\s*/g, ", "),
      isShown: data.get(name)?.split("|")[1] !== "0",
    }));
  },
  family: (row) => ({
    codes: [`id:${row.cell("id")}`, row.cell("sku")],
    parent: pluginParent(row),
  }),
};

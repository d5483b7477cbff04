import { changePrice } from "../values/amount.ts";
import { readInStock, readYesNo } from "../values/flags.ts";
import { words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Cells, type Format, startingWith } from "./format.ts";

const price = ({ cell, named }: Cells) =>
  readYesNo(named("show price") ?? "") === false ? "" : cell("price");
const isPositive = (cell = "") => /[1-9１-９]/.test(cell);

/** The import layout, which export modules also write, and the back office's product list. */
export const prestashop: Format = {
  name: "PrestaShop",
  matches: anyOf(
    "tax rules id",
    "tax rule id",
    "price tax excluded",
    "price tax included",
    "reference, price excl tax, price incl tax",
    "reference, base price, final price",
  ),
  single: {
    id: words("product id, id"),
    title: words("name"),
    brand: words("manufacturer, brand"),
    url: words("url, product url"),
    sku: words("reference"),
    barcode: words("ean13, upc, isbn"),
    price: words(`price tax included, price incl tax, final price,
      price tax excluded or price tax included, price, price tax excluded, price excl tax,
      base price`),
    saleStart: words("discount from"),
    saleEnd: words("discount to"),
    currency: words("currency"),
    stock: words("quantity"),
    sellWithoutStock: words("out of stock, out of stock action, action when out of stock"),
  },
  lists: {
    description: words("short description, summary, description"),
    category: words("categories, category"),
    image: words("image urls, image, photo"),
    tags: words("tags, meta keywords"),
    seo: words("meta title, meta description"),
    published: words("active, status, displayed"),
  },
  plumbing:
    startingWith(`price, base price, tax rule, on sale, discount, ecotax, width, height, depth,
    weight, minimal, low stock, visibility, additional shipping, unit, url rewritten, rewritten url,
    text, label when, available, product avail, product creation, show price, image alt, delete,
    feature, condition, customizable, uploadable, id name of shop, advanced stock, depends on,
    warehouse, position, virtual, file url, number of, delivery time, send me, accessories`),
  derive: {
    price,
    salePrice(row) {
      const [amount, percent] = [row.named("discount amount"), row.named("discount percent")];
      if (isPositive(amount)) return changePrice(price(row), `-${amount}`);
      return isPositive(percent) ? changePrice(price(row), `-${percent}%`) : "";
    },
    category: ({ cell, named }) =>
      named("categories")
        ? cell("category")
            .split(",")
            .filter((name) => name.trim() !== "Home")
        : cell("category"),
  },
  fact: (header) => (/^weight$/i.test(header) ? undefined : knownFact(header)),
  attributes: ({ named }) =>
    (named("feature") ?? named("features") ?? "").split(/,(?=[^,:]+:)/).map((feature) => {
      const [name = "", value = ""] = feature.split(":");
      return { name, value, isShown: true };
    }),
  isSoldOut: ({ cell }) =>
    !readYesNo(cell("sellWithoutStock")) && readInStock(cell("stock")) === false,
  pagePath: (id) => `index.php?controller=product&id_product=${encodeURIComponent(id)}`,
};

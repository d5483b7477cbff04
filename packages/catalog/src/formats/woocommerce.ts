import { readInStock, readYesNo } from "../values/flags.ts";
import { words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Cells, type Format, startingWith } from "./format.ts";

const ATTRIBUTE_NAME = /^(?:attribute|[属屬]性)\s*(\d+)\s*(?:name|名[称稱])/i;
const ATTRIBUTE_VALUE = /^(?:attribute|[属屬]性)\s*(\d+)\s*(?:value|值)/i;
const ATTRIBUTE_VISIBLE = /^(?:attribute|[属屬]性)\s*(\d+)\s*(?:visible|可[见見])/i;
const META = /^meta:\s*_?(.+)/i;

/** The exporter writes a comma inside a name as "\,". */
const splitNames = (cell: string) =>
  cell.split(/(?<!\\),/).map((name) => name.replaceAll("\\,", ","));
const parentOf = ({ named }: Cells) => named("parent") ?? named("父级") ?? named("上层") ?? "";
const isVariation = (row: Cells) =>
  /variation/i.test(row.named("type") ?? row.named("类型") ?? (parentOf(row) && "variation"));

/** Custom fields are internal, unless they have the name of a known fact. */
const wooFact: Format["fact"] = (header) => {
  const label = (META.exec(header)?.[1] ?? header).trim();
  return /^weight$/i.test(label) ? undefined : knownFact(label);
};

/** Products > Export in the admin, in English or Chinese. */
export const woocommerce: Format = {
  name: "WooCommerce",
  matches: anyOf(
    "visibility in catalog",
    "type, parent, regular price",
    "attribute 1 name, regular price",
    "type, in stock, is featured",
    "类型, 常规售价",
    "类型, 父级",
    "类型, 上层, 原价",
  ),
  single: {
    id: words("id, 编号, 代码"),
    title: words("name, 名称"),
    brand: words("brands, brand, 品牌"),
    url: words("external url, 外部链接, 外部网址"),
    sku: words("sku, 货号"),
    barcode: words("gtin upc ean or isbn, gtin upc ean 或 isbn, gtin"),
    price: words("regular price, 常规售价, 原价, price"),
    salePrice: words("sale price, 促销价格, 促销价, 特价"),
    saleStart: words("date sale price starts, 促销开始日期, 折扣价开始日期"),
    saleEnd: words("date sale price ends, 促销截止日期, 促销结束日期, 折扣价结束日期"),
    currency: words("currency"),
    availability: words("in stock, 有货, 有库存"),
    stock: words("stock, 库存"),
  },
  lists: {
    description: words("short description, description, 简短描述, 简短内容说明, 描述"),
    category: words("categories, 分类"),
    image: words("images, 图片"),
    tags: words("tags, 标签"),
    published: words("published, 已发布"),
    password: words("password, post password"),
  },
  plumbing:
    startingWith(`type, is featured, visibility, tax, low stock, backorders, sold individually,
    length, width, height, weight, allow customer, purchase note, shipping class, download, parent,
    grouped, upsells, cross sells, button, position, attribute, 类型, 父级, 上层, 属性`),
  derive: {
    description: ({ cells }) => cells("description").map((text) => text.replaceAll("\\n", "\n")),
    category: ({ cell }) => splitNames(cell("category")),
    option: (row) =>
      isVariation(row)
        ? row.like(ATTRIBUTE_VALUE).map(([, value]) => value.replaceAll("\\,", ","))
        : [],
  },
  fact: wooFact,
  attributes(row) {
    if (isVariation(row)) return [];
    const [values, visible] = [
      new Map(row.like(ATTRIBUTE_VALUE)),
      new Map(row.like(ATTRIBUTE_VISIBLE)),
    ];
    return row.like(ATTRIBUTE_NAME).map(([number, name]) => ({
      name,
      value: values.get(number)?.replaceAll("\\,", ",") ?? "",
      isShown: readYesNo(visible.get(number) ?? "") !== false,
    }));
  },
  isSoldOut: ({ cell }) => readInStock(cell("availability") || cell("stock")) === false,
  family: (row) => ({
    codes: [`id:${row.cell("id")}`, row.cell("sku")],
    parent: isVariation(row) ? parentOf(row).replace(/^id:\s+/, "id:") : undefined,
  }),
  pagePath: (id) => (/^\d+$/.test(id) ? `?post_type=product&p=${id}` : ""),
};

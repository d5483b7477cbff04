import { readInStock, readStockWord, readYesNo } from "../values/flags.ts";
import { pairsInLines } from "../values/text.ts";
import { words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import type { Format } from "./format.ts";
import { columnName } from "./header.ts";

/** The price when the file has no other, and the earlier price when it has. */
const LIST_PRICES = `regular price, original price, list price, retail price, mrp, 原价, 零售价, 定价,
  标价`;

/** "Quantity" is a pack size when it reads "30 tablets", and the shop's own stock otherwise. */
const PACK_SIZE = /^\d[\d.,]*\s*(?!units?\b|pcs|pieces|in stock|left|[件个個])\p{L}/iu;

const saleDates = (end: string) =>
  ["促销", "特价", "优惠", "折扣", "活动"].flatMap((sale) =>
    ["", "时间", "日期", "日"].map((noun) => sale + end + noun),
  );

export const plain: Format = {
  name: "Plain",
  idServesAsSku: true,
  single: {
    group: words(`handle, product handle, group, group id, product group id, parent id, parent sku,
      spu, spu id, spu编码, slug, 商品组, 款号`),
    id: words(
      `product id, item id, id, 商品ID, 产品ID, 宝贝ID, 商品编号, 产品编号, 商品号, 许可证字号`,
    ),
    title: words(`product name, product title, item name, title, name, product, item, 商品名称,
      产品名称, 商品名, 产品名, 商品标题, 宝贝标题, 中文品名, 品名, 货品名称, 标题, 名称, 商品, 产品`),
    brand: words("brand, brand name, manufacturer, 品牌, 品牌名称, 商品品牌, 厂牌"),
    url: words(`url, product url, product link, product page, page url, link, permalink, 链接,
      商品链接, 产品链接, 网址, 商品网址, 连结, 商品连结`),
    sku: words(`sku, variant sku, product sku, sku code, sku id, item code, product code,
      item number, item no, article number, part number, code, reference, number, SKU编码, 货号,
      商品货号, 商品编码, 产品编码, 商家编码, 料号, 编码, 编号`),
    barcode: words(`barcode, gtin, ean, upc, isbn, ean13, gtin12, gtin13, gtin14, 条码, 条形码,
      商品条码, 国际条码`),
    price: words(`selling price, sell price, sales price, current price, our price, final price,
      price incl tax, price incl vat, price inc vat, price, variant price, product price, item price, 售价, 销售价, 销售价格,
      现价, 价格, 商品价格, 商品售价, 产品价格, 一口价, 价钱, ${LIST_PRICES}, unit price, 单价, price excl tax`),
    salePrice: words(`sale price, special price, discount price, discounted price, offer price,
      promo price, 促销价, 特价, 优惠价, 折扣价, 折后价, 活动价`),
    compareAt:
      words(`compare at price, compare price, was price, old price, ${LIST_PRICES}, msrp, rrp,
      划线价, 市场价, 吊牌价, 建议售价, 建议零售价`),
    saleStart: words(`sale start, sale starts, sale start date, sale from, sale price start,
      sale price from, special from date, special price from, discount from, discount start,
      promo start, promo start date, promotion start, offer start, ${saleDates("开始")}`),
    saleEnd: words(`sale end, sale ends, sale end date, sale to, sale until, sale price end,
      sale price to, sale price until, special to date, special price to, discount to, discount end,
      promo end, promo end date, promotion end, offer end, offer ends, ${saleDates("结束")},
      ${saleDates("截止")}`),
    salePeriod: words("sale dates, sale period, 促销时间, 促销期间, 特价期间, 优惠期间, 活动时间"),
    currency: words("currency, currency code, price currency, 币种, 币别, 货币"),
    availability: words(`availability, stock status, in stock, is in stock, available, 库存状态,
      是否有货, 供货状态`),
    soldOut: words(
      "sold out, is sold out, out of stock, is out of stock, 是否售罄, 售罄, 是否缺货",
    ),
    stock: words(`stock, stock quantity, stock qty, stock level, inventory, inventory quantity, qty,
      quantity, 库存, 库存数量, 库存量`),
  },
  lists: {
    description: words(`short description, summary, description, product description, desc,
      long description, full description, body, details, 简介, 商品简介, 产品简介, 描述, 商品描述,
      产品描述, 介绍, 商品介绍, 产品介绍, 说明, 商品说明, 产品说明, 详情, 商品详情, 产品详情`),
    category: words(`category, categories, product category, category name, product type, type,
      collection, 分类, 商品分类, 产品分类, 分类名称, 类别, 商品类别, 类目, 品类, 一级分类`),
    subcategory: words("subcategory, 子分类, 二级分类, 三级分类"),
    option: words(`variant, variant name, variant title, variation, option, options, option value,
      option 1, option 2, option 3, option1 value, option2 value, option3 value,
      size, pack size, color, colour, flavor, flavour, 规格, 商品规格,
      产品规格, 规格名称, 规格型号, 规格1, 规格2, 款式, 选项, 尺寸, 尺码, 容量, 颜色, 口味`),
    image: words(`image, image url, image link, image src, main image, product image, images,
      image urls, image 1, picture, photo, photo url, thumbnail, 图片, 主图, 商品图片, 产品图片, 商品主图,
      图片链接, 图片地址, 图片网址, 图片连结, 图片URL`),
    tags: words(`tags, tag, keywords, search terms, seo keywords, meta keywords, 标签, 商品标签, 关键词,
      关键字`),
    seo: words("seo title, seo description, meta title, meta description, SEO标题, SEO描述"),
    published: words(`published, is published, publish, status, product status, active, is active,
      enabled, visible, is visible, visibility, live, online, 是否上架, 上架, 上架状态, 上下架, 状态,
      商品状态, 产品状态, 销售状态, 发布状态, 是否发布, 是否启用, 是否显示, 证况`),
    hidden: words(`hidden, is hidden, draft, is draft, archived, is archived, unpublished, inactive,
      disabled, deleted, is deleted, discontinued, private, is private, password protected,
      是否下架, 下架, 是否隐藏, 是否删除, 是否停售`),
    password: words("password, post password"),
  },
  plumbing: /^variantid$/,
  derive: {
    // A variant's own title usually repeats its size and colour.
    option({ cells, named }) {
      const title = named("variant title");
      const parts = title?.split(/\s*[/,-]\s*/) ?? [];
      return cells("option").filter((option, index) => index === 0 || !parts.includes(option));
    },
  },
  attributes: ({ named }) =>
    pairsInLines(named("attributes") ?? "").map(([name, value]) => ({
      name,
      value,
      isShown: false,
    })),

  fact(header) {
    if (columnName(header) !== "quantity") return knownFact(header);
    return {
      label: header,
      kind: undefined,
      extract: (cell) => (PACK_SIZE.test(cell) ? cell : ""),
    };
  },

  isSoldOut({ cell }) {
    const marked = readYesNo(cell("soldOut")) ?? not(readStockWord(cell("soldOut")));
    const inStock =
      not(marked) ??
      readInStock(cell("availability")) ??
      readStockWord(cell("published")) ??
      (cell("stock") === "-" ? undefined : readInStock(cell("stock")));
    return inStock === false;
  },
};

function not(flag: boolean | undefined): boolean | undefined {
  return flag === undefined ? undefined : !flag;
}

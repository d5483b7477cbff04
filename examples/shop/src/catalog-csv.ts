import { stringify } from "csv-stringify/sync";
import { categories, sku } from "./catalog/index.ts";
import { type Edition, otherEdition } from "./editions/index.ts";
import { paths } from "./paths.ts";

const headers = {
  id: { en: "Product ID", zh: "商品ID" },
  name: { en: "Name", zh: "商品名称" },
  brand: { en: "Brand", zh: "品牌" },
  category: { en: "Category", zh: "分类" },
  description: { en: "Description", zh: "商品描述" },
  variant: { en: "Variant", zh: "规格" },
  sku: { en: "SKU", zh: "SKU" },
  price: { en: "Price", zh: "售价" },
  was: { en: "Compare at price", zh: "原价" },
  currency: { en: "Currency", zh: "币种" },
  availability: { en: "Availability", zh: "库存状态" },
  published: { en: "Published", zh: "是否上架" },
  ingredients: { en: "Ingredients", zh: "成分" },
  dosage: { en: "Dosage", zh: "用法用量" },
  allergens: { en: "Allergens", zh: "过敏原" },
  suitableFor: { en: "Suitable for", zh: "适用人群" },
  cautions: { en: "Cautions", zh: "注意事项" },
  tags: { en: "Tags", zh: "标签" },
  url: { en: "URL", zh: "链接" },
  image: { en: "Image", zh: "图片" },
};

const values = {
  en: { inStock: "in stock", soldOut: "sold out", yes: "yes", no: "no" },
  zh: { inStock: "有货", soldOut: "售罄", yes: "是", no: "否" },
};

type Row = Record<keyof typeof headers, string>;

function rows(edition: Edition): Row[] {
  const { locale, currency, prefix } = edition;
  const { inStock, soldOut, yes, no } = values[locale];
  return categories.flatMap((category) =>
    category.products.flatMap((product) => {
      const { needs, ...text } = product[locale];
      // Tagged in the other language too, so that a question in either finds the product.
      const other = product[otherEdition(edition).locale];
      return product.variants.map((variant, index) => ({
        ...text,
        id: product.id,
        brand: edition.brand,
        category: category.name[locale],
        variant: variant[locale],
        sku: sku(product, index),
        price: variant.price[currency].toFixed(2),
        was: variant.was?.[currency].toFixed(2) ?? "",
        currency,
        availability: variant.soldOut ? soldOut : inStock,
        published: product.unpublished ? no : yes,
        tags: [...needs, other.name, ...other.needs].join(", "),
        url: product.unpublished ? "" : prefix + paths.product(product),
        image: product.unpublished ? "" : prefix + paths.picture(product),
      }));
    }),
  );
}

/** The catalog as a merchant would export it: a row per variant. */
export function catalogCsv(edition: Edition): string {
  const columns = Object.entries(headers).map(([key, header]) => ({
    key,
    header: header[edition.locale],
  }));
  return stringify(rows(edition), { header: true, columns });
}

import { type Fields, isFields } from "../input/fields.ts";

const LISTS = ["categories", "specs", "cautions", "keywords", "variants"];
const FLAGS = ["published", "soldOut", "purchasable"];
const TEXTS = ["id", "title", "url", "image", "brand", "description"];
const PRODUCT_KEYS = [...LISTS, ...FLAGS, ...TEXTS];
const VARIANT_KEYS = ["sku", "title", "price", "regularPrice", "soldOut", "barcode", "sale"];

/** Has what only Askshelf writes. */
export function isOwnExport(record: Fields): boolean {
  if (record.purchasable === false && Array.isArray(record.cautions)) return true;
  const hasMoney = variantsOf(record).some(
    ({ price }) => isFields(price) && typeof price.amount === "string" && "currency" in price,
  );
  return hasMoney && (("id" in record && "title" in record) || unknownKeys(record).length === 0);
}

/** Has nothing that Askshelf would not write. */
export function mayBeOwnExport(record: Fields): boolean {
  const fits = (key: string) =>
    LISTS.includes(key)
      ? Array.isArray(record[key])
      : !FLAGS.includes(key) || typeof record[key] === "boolean";
  return (
    "id" in record &&
    unknownKeys(record).length === 0 &&
    Object.keys(record).every(fits) &&
    variantsOf(record).every(({ price }) => !price || isFields(price))
  );
}

export function unknownKeys(record: Fields): string[] {
  return [
    ...Object.keys(record).filter((key) => !PRODUCT_KEYS.includes(key)),
    ...variantsOf(record)
      .flatMap(Object.keys)
      .filter((key) => !VARIANT_KEYS.includes(key)),
  ];
}

function variantsOf({ variants }: Fields): Fields[] {
  return Array.isArray(variants) ? variants.filter(isFields) : [];
}

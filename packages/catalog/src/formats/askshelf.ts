import type { Money } from "@askshelf/protocol";
import { CatalogError } from "../catalog-error.ts";
import type { CatalogProduct, CatalogVariant } from "../catalog-product.ts";
import type { Fields } from "../input/fields.ts";
import type { Input } from "../input/input.ts";
import { checkProductSize, checkVariantCount } from "../limits.ts";
import { readLink } from "../values/links.ts";
import { OwnProduct, OwnVariant } from "./askshelf-schema.ts";
import { unknownKeys } from "./askshelf-shape.ts";

/** Askshelf's own export. Its text is final, so it is checked but never interpreted again. */
export class OwnExport {
  readonly #products = new Map<string, CatalogProduct>();
  readonly #privateKeys = new Set<string>();
  readonly #input: Input;
  #variantCount = 0;

  constructor(input: Input) {
    this.#input = input;
  }

  get isEmpty(): boolean {
    return this.#products.size === 0;
  }

  add(record: Fields, line: number): void {
    const { name, site, warnings } = this.#input;
    const invalid = (problem: string) =>
      new CatalogError(
        "invalid_product",
        `Product ${this.#products.size + 1}, on line ${line} of ${name}, ${problem}.`,
      );
    const { data, error } = OwnProduct.safeParse(record);
    if (!data) {
      throw invalid(
        `has a wrong "${error.issues[0]?.path.join(".")}": ${error.issues[0]?.message}`,
      );
    }
    const { id, title, published, brand, categories, description, specs, cautions, keywords } =
      data;
    if (this.#products.has(id)) throw invalid("has the id of an earlier one; give each its own");
    for (const key of unknownKeys(record)) this.#privateKeys.add(key);

    const variants = (data.variants.length > 0 ? data.variants : [OwnVariant.parse({})]).map(
      (variant) => finishVariant(variant, data.soldOut),
    );
    this.#variantCount += variants.length;
    checkVariantCount(this.#variantCount, name);
    checkProductSize({ line, variants, facts: specs }, name);
    const link = (key: "url" | "image") => {
      const address = readLink(data[key] ?? "", site);
      if (data[key] && !address) {
        warnings.add(line, `"${key}" is not a web address, and was left out.`);
      }
      return address;
    };
    const [url, image] = [link("url"), link("image")];
    this.#products.set(id, {
      id,
      title,
      published,
      url,
      image,
      brand,
      categories,
      description,
      specs,
      cautions,
      keywords,
      variants,
    });
  }

  reading() {
    return {
      format: "Askshelf export",
      products: [...this.#products.values()],
      privateColumns: [...this.#privateKeys],
    };
  }
}

function finishVariant(variant: OwnVariant, isProductSoldOut: boolean): CatalogVariant {
  const { sku, title, regularPrice, soldOut = isProductSoldOut, barcode, sale } = variant;
  // Exported during its sale, it has the sale price as today's, and the usual one as the earlier.
  const wasOnSale = regularPrice && sale?.price && sale.price.amount === variant.price?.amount;
  const price = wasOnSale ? regularPrice : variant.price;
  const isReduced = sale?.price && (!price || isHigher(price, sale.price));
  return {
    sku,
    title,
    price,
    regularPrice: price && regularPrice && isHigher(regularPrice, price) ? regularPrice : null,
    soldOut,
    barcode,
    sale: sale?.price && isReduced ? { ...sale, price: sale.price } : null,
  };
}

function isHigher(one: Money, other: Money): boolean {
  return one.currency === other.currency && Number(one.amount) > Number(other.amount);
}

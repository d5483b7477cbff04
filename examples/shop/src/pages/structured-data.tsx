import type { JSX } from "preact";
import { sku } from "../catalog/index.ts";
import type { Category, Product } from "../catalog/types.ts";
import type { Edition } from "../editions/index.ts";
import { href, paths } from "../paths.ts";

export interface ProductProps {
  edition: Edition;
  category: Category;
  product: Product;
}

/** The product as schema.org JSON-LD, as shop platforms publish it. */
export function StructuredData({ edition, category, product }: ProductProps): JSX.Element {
  const { locale, currency } = edition;
  const data = {
    "@context": "https://schema.org",
    "@type": "Product",
    productID: product.id,
    name: product[locale].name,
    description: product[locale].description,
    brand: { "@type": "Brand", name: edition.brand },
    category: category.name[locale],
    url: href(edition, paths.product(product)),
    image: href(edition, paths.picture(product)),
    offers: product.variants.map((variant, index) => ({
      "@type": "Offer",
      name: variant[locale],
      sku: sku(product, index),
      price: variant.price[currency].toFixed(2),
      priceCurrency: currency,
      availability: `https://schema.org/${variant.soldOut ? "OutOfStock" : "InStock"}`,
    })),
  };
  // A literal "<" could close the script element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

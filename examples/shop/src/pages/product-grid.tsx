import type { JSX } from "preact";
import type { Product } from "../catalog/types.ts";
import type { Edition } from "../editions/index.ts";
import { href, paths } from "../paths.ts";
import { VariantPrice } from "./price.tsx";

interface CardProps {
  edition: Edition;
  product: Product;
}

export function Badge({
  edition: { words },
  product: { variants },
}: CardProps): JSX.Element | null {
  if (variants.every((variant) => variant.soldOut))
    return <span class="badge">{words.soldOut}</span>;
  if (variants.some((variant) => variant.was)) return <span class="badge sale">{words.sale}</span>;
  return null;
}

function Card({ edition, product }: CardProps): JSX.Element {
  const { locale, currency, words } = edition;
  const { variants } = product;
  const cheapest = variants.reduce((a, b) => (b.price[currency] < a.price[currency] ? b : a));
  const pricesVary = variants.some(({ price }) => price[currency] > cheapest.price[currency]);
  return (
    <a class="card" href={href(edition, paths.product(product))}>
      <div class="picture">
        <img src={href(edition, paths.picture(product))} alt="" width="400" height="400" />
        <Badge edition={edition} product={product} />
      </div>
      <h3>{product[locale].name}</h3>
      <p>{variants.length > 1 ? words.optionCount(variants.length) : cheapest[locale]}</p>
      <VariantPrice edition={edition} variant={cheapest} lowest={pricesVary} />
    </a>
  );
}

export function ProductGrid({
  edition,
  products,
}: {
  edition: Edition;
  products: Product[];
}): JSX.Element {
  return (
    <div class="products">
      {products.map((product) => (
        <Card key={product.id} edition={edition} product={product} />
      ))}
    </div>
  );
}

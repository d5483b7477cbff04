import type { JSX } from "preact";
import type { Price, Variant } from "../catalog/types.ts";
import type { Edition } from "../editions/index.ts";

function format({ lang, currency }: Edition, price: Price): string {
  return price[currency].toLocaleString(lang, { style: "currency", currency });
}

interface Props {
  edition: Edition;
  variant: Variant;
  /** Other variants cost more. */
  lowest?: boolean;
}

export function VariantPrice({ edition, variant, lowest }: Props): JSX.Element {
  const price = format(edition, variant.price);
  return (
    <span class={variant.was ? "price reduced" : "price"}>
      <span>{lowest ? edition.words.from(price) : price}</span>
      {variant.was && (
        <s>
          <span class="visually-hidden">{edition.words.was} </span>
          {format(edition, variant.was)}
        </s>
      )}
    </span>
  );
}

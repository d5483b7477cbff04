import type { Product, Variant } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel } from "../chat/context.ts";
import { fill } from "../text/fill.ts";
import { formatMoney } from "../text/money.ts";
import { More } from "./buttons.tsx";

const FOLDED_VARIANTS = 3;

/** The lowest price that a shopper can pay, with "from" when other variants differ. */
export function HeadlinePrice({ product }: { product: Product }): JSX.Element {
  const { strings, locale } = useModel().state;
  const { variants, soldOut } = product;
  const amountOf = ({ price }: Variant) => Number(price?.amount);
  const offered = variants.filter((variant) => soldOut || !variant.soldOut);
  const [lowest] = offered.filter(({ price }) => price).sort((a, b) => amountOf(a) - amountOf(b));
  const price = lowest?.price && formatMoney(lowest.price, locale);
  const varies = lowest && offered.some((variant) => amountOf(variant) !== amountOf(lowest));

  return (
    <p class="price">
      {price ? <b>{varies ? fill(strings.from, price) : price}</b> : strings.priceUnknown}
      {variants.length === 1 && lowest && <EarlierPrice variant={lowest} />}
      {soldOut && <span class="tag">{strings.soldOut}</span>}
      {variants.length === 1 && variants[0]?.title && <span>{variants[0].title}</span>}
    </p>
  );
}

export function Variants({ variants }: { variants: Variant[] }): JSX.Element | null {
  const { strings, locale } = useModel().state;
  const toggle = useState(false);
  const [expanded] = toggle;
  if (variants.length < 2) return null;
  // A button in place of a single row would save nothing.
  const folds = variants.length > FOLDED_VARIANTS + 1;
  const availableFirst = [...variants].sort((a, b) => Number(a.soldOut) - Number(b.soldOut));
  const visible = folds && !expanded ? availableFirst.slice(0, FOLDED_VARIANTS) : availableFirst;

  return (
    <div class="variants">
      <ul>
        {visible.map((variant) => (
          <li>
            <span class="option">{variant.title ?? variant.sku}</span>
            {variant.soldOut && <span class="tag">{strings.soldOut}</span>}
            <EarlierPrice variant={variant} />
            {variant.price ? (
              <b>{formatMoney(variant.price, locale)}</b>
            ) : (
              strings.variantPriceUnknown
            )}
          </li>
        ))}
      </ul>
      {folds && <More label={fill(strings.allVariants, variants.length)} toggle={toggle} />}
    </div>
  );
}

function EarlierPrice({ variant }: { variant: Variant }): JSX.Element | null {
  const { strings, locale } = useModel().state;
  return (
    variant.regularPrice && (
      <s>
        <span class="visually-hidden">{strings.was} </span>
        {formatMoney(variant.regularPrice, locale)}
      </s>
    )
  );
}

import type { Product, Variant } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel, useStrings } from "../chat/model.ts";
import { formatMoney } from "../text/money.ts";

const FOLDED_VARIANTS = 3;

/** The lowest price that a shopper can pay, with "from" when other variants differ. */
export function HeadlinePrice({ product }: { product: Product }): JSX.Element {
  const strings = useStrings();
  const locale = useModel().locale.value;
  const { variants, soldOut } = product;
  const amountOf = ({ price }: Variant) => Number(price?.amount);
  const offered = variants.filter((variant) => soldOut || !variant.soldOut);
  const [lowest] = offered.filter(({ price }) => price).sort((a, b) => amountOf(a) - amountOf(b));
  const price = lowest?.price && formatMoney(lowest.price, locale);
  const varies = lowest && offered.some((variant) => amountOf(variant) !== amountOf(lowest));

  return (
    <p class="price">
      {price ? <b>{varies ? strings.from(price) : price}</b> : strings.priceUnknown}
      {variants.length === 1 && lowest && <EarlierPrice variant={lowest} />}
      {soldOut && <span class="tag">{strings.soldOut}</span>}
      {variants.length === 1 && variants[0]?.title && <span>{variants[0].title}</span>}
    </p>
  );
}

export function Variants({ variants }: { variants: Variant[] }): JSX.Element {
  const strings = useStrings();
  const locale = useModel().locale.value;
  const [expanded, setExpanded] = useState(false);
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
      {folds && (
        <button
          type="button"
          class="more"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? strings.fewerVariants : strings.allVariants(variants.length)}
        </button>
      )}
    </div>
  );
}

function EarlierPrice({ variant }: { variant: Variant }): JSX.Element | null {
  const { locale, strings } = useModel();
  return (
    variant.regularPrice && (
      <s>
        <span class="visually-hidden">{strings.value.was} </span>
        {formatMoney(variant.regularPrice, locale.value)}
      </s>
    )
  );
}

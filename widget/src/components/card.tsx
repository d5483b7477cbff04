import type { Product } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStrings } from "../chat/context.ts";
import { More } from "./buttons.tsx";
import { Picture } from "./picture.tsx";
import { HeadlinePrice, Variants } from "./prices.tsx";
import {
  Cautions,
  labelOf,
  mayBeCut,
  ProductLink,
  rankedSpecs,
  Warnings,
} from "./product-parts.tsx";

const KEY_SPECS = 2;
/** A longer value may not fit its line, so the card offers to expand. */
const SHORT_VALUE = 12;

/** The title is never cut: products of one range often differ only in its last words. */
export function Card({ product }: { product: Product }): JSX.Element {
  const strings = useStrings();
  const toggle = useState(false);
  const [expanded] = toggle;
  const { title, brand, description, image, variants } = product;
  const specs = rankedSpecs(product);
  const hasMore =
    description ||
    specs.length > KEY_SPECS ||
    specs.some((spec) => mayBeCut(spec) && spec.value.length > SHORT_VALUE);

  return (
    <article class="card" part="card">
      <div class="summary">
        <Picture src={image} />
        <div>
          {brand && !title.toLowerCase().startsWith(brand.toLowerCase()) && (
            <p class="brand">{brand}</p>
          )}
          <h3>{title}</h3>
          <div class="offer">
            <HeadlinePrice product={product} />
            <ProductLink product={product} />
          </div>
        </div>
      </div>
      <Warnings product={product} />
      <Variants variants={variants} />
      <Cautions product={product} />
      {specs.length > 0 && (
        <dl class="specs">
          {(expanded ? specs : specs.slice(0, KEY_SPECS)).map((spec) => (
            <>
              <dt>{labelOf(spec, strings)}</dt>
              <dd class={!expanded && mayBeCut(spec) ? "one-line" : ""}>{spec.value}</dd>
            </>
          ))}
        </dl>
      )}
      {expanded && description && <p class="description">{description}</p>}
      {hasMore && <More label={strings.moreDetails} toggle={toggle} />}
    </article>
  );
}

import type { Card, Product } from "@askshelf/sdk";
import type { ComponentChild, JSX } from "preact";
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

const KEY_SPECS = 3;

/** A column for each product. Each cell repeats its label, so it reads when scrolled sideways. */
export function Comparison({ products }: { products: Card[] }): JSX.Element {
  const strings = useStrings();
  const toggle = useState(false);
  const [expanded] = toggle;
  const labels = [...new Set(products.flatMap(rankedSpecs).map((spec) => labelOf(spec, strings)))];
  const row = (cell: (product: Product) => ComponentChild, Cell: "td" | "th" = "td") => (
    <tr>
      {products.map((product) => (
        <Cell>{cell(product)}</Cell>
      ))}
    </tr>
  );
  const specRow = (label: string) =>
    row(({ specs }) => {
      const spec = specs.find((spec) => labelOf(spec, strings) === label);
      return (
        <>
          <p class="brand">{label}</p>
          <p class={!expanded && mayBeCut(spec) ? "clamped" : ""}>{spec?.value ?? "–"}</p>
        </>
      );
    });

  return (
    <div class="card comparison" part="card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <table tabIndex={0} aria-label={strings.comparison}>
        <tbody>
          {row(
            ({ image, title }) => (
              <>
                <Picture src={image} />
                <h3>{title}</h3>
              </>
            ),
            "th",
          )}
          {products.some(({ warnings }) => warnings) &&
            row((product) => <Warnings product={product} />)}
          {row((product) => (
            <>
              <HeadlinePrice product={product} />
              <Variants variants={product.variants} />
            </>
          ))}
          {(expanded ? labels : labels.slice(0, KEY_SPECS)).map(specRow)}
          {row((product) => (
            <Cautions product={product} />
          ))}
          {row((product) => (
            <ProductLink product={product} />
          ))}
        </tbody>
      </table>
      {labels.length > 0 && <More label={strings.moreDetails} toggle={toggle} />}
    </div>
  );
}

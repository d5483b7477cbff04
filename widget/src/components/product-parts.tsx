// What a card and a comparison both show of a product.
import type { Card, Product, Spec } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel, useStrings } from "../chat/context.ts";
import type { Strings } from "../text/en.ts";
import { webAddress } from "../text/web-address.ts";
import { More } from "./buttons.tsx";
import { Icon } from "./icon.tsx";

const OWN_LABEL = /^(caution|warning|注意|警告)/i;
/** Beyond about four lines, allergen text is a paragraph of boilerplate. */
const LONG_ALLERGENS = 220;

const isAllergens = ({ kind }: Spec) => kind === "allergens";

/** Half a dose can mislead: "2 tablets" may go on "a week". */
export const mayBeCut = (spec?: Spec): boolean => spec?.kind !== "dosage";

export function labelOf({ kind, name }: Spec, strings: Strings): string {
  return (kind && strings[kind]) || name.replaceAll("_", " ");
}

/** Those of known meaning first. Allergens go with the cautions. */
export function rankedSpecs({ specs }: Product): Spec[] {
  return specs
    .filter((spec) => !isAllergens(spec))
    .sort((a, b) => Number(!a.kind) - Number(!b.kind));
}

/** How the listing compares with what the shopper has said. Always whole, and conflicts first. */
export function Warnings({ product: { warnings = [] } }: { product: Card }): JSX.Element {
  return (
    <>
      {[...warnings]
        .sort((a, b) => a.level.localeCompare(b.level))
        .map(({ level, text }) => (
          <p class={`warning ${level}`}>
            <Icon name={level === "conflict" ? "warning" : "info"} /> {text}
          </p>
        ))}
    </>
  );
}

/**
 * Cautions are always whole. Long allergen text shows its start, and says that there is more.
 * It does not look like a warning, because it as often says "none".
 */
export function Cautions({ product }: { product: Product }): JSX.Element {
  const strings = useStrings();
  const toggle = useState(false);
  const { cautions, specs } = product;
  const allergens = specs
    .filter(isAllergens)
    .map(({ value }) => value)
    .join(" ");
  const isLong = allergens.length > LONG_ALLERGENS;

  return (
    <>
      {cautions.length > 0 && (
        <div class="cautions">
          {cautions.map((caution, index) => (
            <p>
              {index === 0 && <Icon name="warning" />}
              {index === 0 && !OWN_LABEL.test(caution) && <b>{strings.cautions}</b>} {caution}
            </p>
          ))}
        </div>
      )}
      {allergens && (
        <p class={isLong && !toggle[0] ? "allergens clamped" : "allergens"}>
          <b>{strings.allergens}</b> {allergens}
        </p>
      )}
      {isLong && <More label={strings.allAllergens} toggle={toggle} />}
    </>
  );
}

export function ProductLink({ product }: { product: Product }): JSX.Element | null {
  const { cardClicked, state } = useModel();
  const { viewProduct } = state.strings;
  const url = webAddress(product.url);
  const onClick = () => cardClicked(product);
  if (!url) return null;
  return (
    <a
      href={url}
      target="_blank"
      rel="noopener"
      onClick={onClick}
      class="view"
      aria-label={`${viewProduct}: ${product.title}`}
    >
      {viewProduct}
      <Icon name="outward" />
    </a>
  );
}

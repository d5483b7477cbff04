import type { Product, Spec } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useModel, useStrings } from "../chat/model.ts";
import { webAddress } from "../text/web-address.ts";
import { Icon } from "./icon.tsx";
import { HeadlinePrice, Variants } from "./prices.tsx";

const KEY_SPECS = 2;
/** Longer than these, a value or title may be cut short, so the card offers to expand. */
const SHORT_VALUE = 28;
const SHORT_TITLE = 45;
const OWN_LABEL = /^(caution|warning|注意|警告)/i;

export function Card({ product }: { product: Product }): JSX.Element {
  const { host } = useModel();
  const strings = useStrings();
  const [expanded, setExpanded] = useState(false);
  const { title, brand, description, cautions } = product;
  const url = webAddress(product.url);

  // Allergens are a caution in all but name, so they are never folded away either.
  const allergens = product.specs.filter(({ kind }) => kind === "allergens");
  const specs = product.specs
    .filter(({ kind }) => kind !== "allergens")
    .sort((a, b) => Number(!a.kind) - Number(!b.kind));
  const hasMore =
    description ||
    specs.length > KEY_SPECS ||
    specs.some(({ value }) => value.length > SHORT_VALUE) ||
    title.length > SHORT_TITLE;
  const labelOf = ({ kind, name }: Spec) =>
    (kind && strings.specs[kind]) || name.replaceAll("_", " ");

  return (
    <article class={expanded ? "card" : "card folded"} part="card">
      <div class="summary">
        <Picture src={webAddress(product.image)} />
        <div>
          {brand && !title.toLowerCase().startsWith(brand.toLowerCase()) && (
            <p class="brand">{brand}</p>
          )}
          <h3>{title}</h3>
          <HeadlinePrice product={product} />
        </div>
      </div>
      {product.variants.length > 1 && <Variants variants={product.variants} />}
      {specs.length > 0 && (
        <dl class="specs">
          {(expanded ? specs : specs.slice(0, KEY_SPECS)).map((spec) => (
            <>
              <dt>{labelOf(spec)}</dt>
              <dd>{spec.value}</dd>
            </>
          ))}
        </dl>
      )}
      {expanded && description && <p class="description">{description}</p>}
      {cautions.length + allergens.length > 0 && (
        <div class="cautions">
          <Icon name="warning" />
          <div>
            {cautions.map((caution, index) => (
              <p key={caution}>
                {index === 0 && !OWN_LABEL.test(caution) && <b>{strings.cautions}</b>} {caution}
              </p>
            ))}
            {allergens.map((spec) => (
              <p key={spec.name}>
                <b>{labelOf(spec)}</b> {spec.value}
              </p>
            ))}
          </div>
        </div>
      )}
      {(hasMore || url) && (
        <div class="actions">
          {hasMore && (
            <button
              type="button"
              class="more"
              aria-expanded={expanded}
              onClick={() => setExpanded(!expanded)}
            >
              {expanded ? strings.lessDetails : strings.moreDetails}
            </button>
          )}
          {url && (
            <a
              href={url}
              target="_blank"
              rel="noopener"
              onClick={() => host.emit("card-click", { product })}
              aria-label={`${strings.viewProduct}: ${title}`}
            >
              {strings.viewProduct}
              <Icon name="outward" />
            </a>
          )}
        </div>
      )}
    </article>
  );
}

/** The placeholder stays until the picture has loaded, so a slow or broken one leaves no hole. */
function Picture({ src }: { src?: string }): JSX.Element {
  const [loaded, setLoaded] = useState(false);
  return (
    <div class={loaded ? "picture loaded" : "picture"}>
      <Icon name="parcel" />
      {src && <img src={src} alt="" loading="lazy" onLoad={() => setLoaded(true)} />}
    </div>
  );
}

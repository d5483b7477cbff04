import type { Card, Product } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../text/money.ts";
import { webAddress } from "../../text/web-address.ts";
import { fill } from "../text/format.ts";
import { useApp, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";

export function ProductCard({ card }: { card: Card }): JSX.Element {
  return (
    <div class="card">
      <ProductLine product={card} href={webAddress(card.url)} />
      {card.warnings?.map(({ level, text }) => (
        <p class={`warning ${level}`}>
          <Icon name={level === "conflict" ? "warning" : "info"} />
          {text}
        </p>
      ))}
    </div>
  );
}

export function ProductLine({ product, href }: { product: Product; href?: string }): JSX.Element {
  const t = useStrings();
  const [isBroken, setBroken] = useState(false);
  const src = webAddress(product.image);
  return (
    <span class="product">
      <span class="thumbnail">
        {src && !isBroken ? (
          <img src={src} alt="" loading="lazy" onError={() => setBroken(true)} />
        ) : (
          <Icon name="parcel" />
        )}
      </span>
      {href ? (
        <a class="title" href={href} target="_blank" rel="noreferrer">
          {product.title}
        </a>
      ) : (
        <span class="title">{product.title}</span>
      )}
      <span class="muted">
        <Price product={product} /> {product.soldOut && <span class="tag">{t.soldOut}</span>}
      </span>
    </span>
  );
}

/** The lowest that a shopper can pay. */
function Price({ product: { variants, soldOut } }: { product: Product }): JSX.Element {
  const { strings: t, locale } = useApp();
  const offered = variants.filter((variant) => soldOut || !variant.soldOut);
  const [lowest] = offered
    .flatMap(({ price }) => price ?? [])
    .sort((a, b) => Number(a.amount) - Number(b.amount));
  if (!lowest) return <>{t.noPrice}</>;
  const text = formatMoney(lowest, locale.peek());
  const varies = offered.some(({ price }) => Number(price?.amount) !== Number(lowest.amount));
  return <>{varies ? fill(t.from, text) : text}</>;
}

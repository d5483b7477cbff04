import type { Product } from "@askshelf/sdk/staff";
import { Package } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { locale } from "../../kit/index.ts";
import { t } from "./strings.ts";

export function ProductLine({ product }: { product: Product }): VNode {
  const [isBroken, setBroken] = useState(false);
  const { image, title, brand, soldOut } = product;
  return (
    <div class="product-line">
      {image && !isBroken ? (
        <img src={image} alt="" loading="lazy" onError={() => setBroken(true)} />
      ) : (
        <span>
          <Package aria-hidden="true" />
        </span>
      )}
      <div>
        <strong>{title}</strong>
        <small>{[priceOf(product), brand, soldOut && t.soldOut].filter(Boolean).join(" · ")}</small>
      </div>
    </div>
  );
}

/** From the lowest to the highest, with every stored digit. */
function priceOf({ variants }: Product): string {
  const texts = variants
    .flatMap(({ price }) => price ?? [])
    .sort((a, b) => Number(a.amount) - Number(b.amount))
    .map(({ amount, currency }) =>
      Number(amount).toLocaleString(locale.value, {
        style: "currency",
        currency,
        minimumFractionDigits: amount.split(".")[1]?.length ?? 0,
      }),
    );
  return [...new Set([texts[0], texts.at(-1)])].join(" – ") || t.noPrice;
}

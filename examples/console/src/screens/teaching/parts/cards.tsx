import type { Card } from "@askshelf/sdk/staff";
import { Package, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Badge, formatNumber } from "../../../kit/index.ts";
import { t } from "./strings.ts";

interface Props {
  cards: Card[];
  /** A button for each. */
  action?(card: Card): ComponentChildren;
}

export function Cards({ cards, action }: Props): VNode | null {
  if (cards.length === 0) return null;
  return (
    <ul class="reply-cards" aria-label={t.cards}>
      {cards.map((card) => (
        <li key={card.id}>
          <Picture address={card.image} />
          <div>
            <strong>{card.title}</strong>
            <div class="row muted">
              {lowestPrice(card)}
              {card.soldOut && <Badge>{t.soldOut}</Badge>}
            </div>
            {card.warnings?.map(({ level, text }) => (
              <Badge key={text} tone={level === "conflict" ? "danger" : "warning"}>
                <TriangleAlert aria-hidden="true" />
                {text}
              </Badge>
            ))}
          </div>
          {action?.(card)}
        </li>
      ))}
    </ul>
  );
}

function Picture({ address }: { address: string | null }): VNode {
  const [isBroken, setBroken] = useState(false);
  return (
    <span class="reply-card-picture">
      {address && !isBroken ? (
        <img src={address} alt="" loading="lazy" onError={() => setBroken(true)} />
      ) : (
        <Package aria-hidden="true" />
      )}
    </span>
  );
}

function lowestPrice({ variants }: Card): string | undefined {
  const prices = variants.flatMap(({ price }) => price ?? []);
  const [lowest] = prices.sort((first, second) => Number(first.amount) - Number(second.amount));
  if (!lowest) return undefined;
  const { amount, currency } = lowest;
  const text = formatNumber(Number(amount), {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: amount.split(".")[1]?.length ?? 0,
  });
  return prices.some((price) => price.amount !== amount) ? t.from(text) : text;
}

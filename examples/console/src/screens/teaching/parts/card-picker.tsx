import type { Card } from "@askshelf/sdk/staff";
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Loaded, TextField, useData, useSettled } from "../../../kit/index.ts";
import { Cards } from "./cards.tsx";
import { useShopClient } from "./shop-client.ts";
import { t } from "./strings.ts";

const MOST_CARDS = 6;

interface Props {
  cards: Card[];
  onChange(cards: Card[]): void;
}

export const idsOf = (cards: Card[]): string[] => cards.map(({ id }) => id);

/** A reply's cards, and a search of the catalog for more. */
export function CardPicker({ cards, onChange }: Props): VNode {
  const client = useShopClient();
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim());
  const found = useData(
    async (options) => (query ? client.search(query, { ...options, limit: 5 }) : undefined),
    [query],
  );
  const isFull = cards.length >= MOST_CARDS;

  function add(card: Card): void {
    onChange([...cards, card]);
    setTyped("");
  }

  return (
    <>
      <Cards
        cards={cards}
        action={(card) => (
          <Button
            variant="quiet"
            small
            icon={X}
            aria-label={t.removeCard(card.title)}
            onClick={() => onChange(cards.filter((other) => other !== card))}
          />
        )}
      />
      <TextField
        type="search"
        label={t.findProduct}
        placeholder={isFull ? t.mostCards : t.findProductHint}
        disabled={isFull}
        maxLength={200}
        value={typed}
        onChange={setTyped}
        // Enter would submit the form around it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {typed.trim() && (
        <Loaded data={found} empty={<small role="status">{t.noProducts}</small>}>
          {(products = []) => (
            <div class="found-cards">
              <Cards
                cards={products}
                action={(card) => (
                  <Button
                    small
                    icon={Plus}
                    aria-label={t.addCard(card.title)}
                    disabled={idsOf(cards).includes(card.id)}
                    onClick={() => add(card)}
                  />
                )}
              />
            </div>
          )}
        </Loaded>
      )}
    </>
  );
}

import type { Product } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_CARDS } from "../model/drafts.ts";
import { fill } from "../text/format.ts";
import { Dialog } from "./dialog.tsx";
import { useDesk, useLoaded, useSettled, useStrings } from "./hooks.ts";
import { Problem, SearchField } from "./parts.tsx";
import { ProductLine } from "./product.tsx";

export function ProductsDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim());
  const { value, problem, reload } = useLoaded(
    async () => (query ? desk.client.searchProducts(desk.shop.id, query) : undefined),
    query,
  );
  const id = desk.inbox.getSnapshot().open?.id ?? "";
  const isFull = desk.drafts.of(id).products.length >= MOST_CARDS;

  function attach(product: Product): void {
    desk.drafts.add(id, "reply", "", [product]);
    desk.show();
  }

  return (
    <Dialog title={t.product} focusAfter=".composer textarea">
      <SearchField label={t.findProduct} value={typed} onSearch={setTyped} />
      {problem && <Problem code={problem} retry={reload} />}
      <p class="muted small" role="status">
        {isFull ? fill(t.mostCards, MOST_CARDS) : value?.length === 0 ? t.noMatches : t.productHint}
      </p>
      <ul class="choices">
        {value?.map((product) => (
          <li key={product.id}>
            <button type="button" class="choice" disabled={isFull} onClick={() => attach(product)}>
              <ProductLine product={product} />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

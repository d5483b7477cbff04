import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fill, withoutMarkdown } from "../text/format.ts";
import { useDesk, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button, IconButton } from "./parts.tsx";

export function Attached({ id }: { id: string }): JSX.Element | null {
  const { drafts } = useDesk();
  const t = useStrings();
  const { products } = drafts.of(id);
  if (products.length === 0) return null;
  return (
    <ul class="attached">
      {products.map((product) => (
        <li key={product.id}>
          <Icon name="parcel" />
          <span class="clipped">{product.title}</span>
          <IconButton
            icon="close"
            label={fill(t.remove, product.title)}
            onClick={() =>
              drafts.change(id, { products: products.filter((one) => one !== product) })
            }
          />
        </li>
      ))}
    </ul>
  );
}

export function ReplyTools({ id, canSuggest }: { id: string; canSuggest: boolean }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const [isSuggesting, setSuggesting] = useState(false);

  async function suggest(): Promise<void> {
    const { text, cards } = await desk.inbox.suggest();
    // Someone who has begun a note meanwhile must not find their Enter sending a reply.
    const { kind } = desk.drafts.of(id);
    desk.drafts.add(id, "reply", withoutMarkdown(text), cards);
    desk.drafts.change(id, { kind, suggested: true });
    if (desk.inbox.getSnapshot().open?.id === id) desk.app.focus(".composer textarea");
  }

  async function onSuggest(): Promise<void> {
    if (isSuggesting) return;
    setSuggesting(true);
    await desk.attempt(suggest());
    setSuggesting(false);
  }

  return (
    <>
      <IconButton icon="bolt" label={t.savedReplies} onClick={() => desk.show("replies")} />
      <IconButton icon="parcel" label={t.product} onClick={() => desk.show("products")} />
      {canSuggest && (
        <Button class="button quiet" aria-disabled={isSuggesting} onClick={onSuggest}>
          <Icon name="spark" />
          {isSuggesting ? t.suggesting : t.suggest}
        </Button>
      )}
    </>
  );
}

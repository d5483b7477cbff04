import type { ReviewItem, TurnSummary } from "@askshelf/sdk/staff";
import { ListTree } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LinkButton, TimeAgo, withoutMarkdown } from "../../kit/index.ts";
import { KindBadge } from "../shoppers/labels.tsx";
import { ClosedBy, DismissButton } from "./dismiss-button.tsx";
import { Reasons, Score, TeachLink } from "./reasons.tsx";
import { t } from "./strings.ts";

interface Props {
  item: ReviewItem;
  onChange(): void;
}

/** A dismissed item keeps its place, so that the list does not jump and a slip can be undone. */
export function Item({ item: listed, onChange }: Props): VNode {
  const [changed, setChanged] = useState<TurnSummary>();
  const item = { ...listed, review: changed?.review ?? listed.review };
  return (
    <li class="review-item" data-state={item.review.state}>
      <div class="review-why">
        <Reasons turn={item} />
        <div class="review-meta">
          <KindBadge kind={item.kind} />
          {!item.review.isAlert && <Score turn={item} />}
          <small>
            <TimeAgo time={item.review.openedAt} />
          </small>
        </div>
      </div>
      <dl class="review-exchange">
        <dt>{t.shopper}</dt>
        <dd>
          <strong>{item.question}</strong>
        </dd>
        {item.reply && (
          <>
            <dt>{t.adviser}</dt>
            <dd>{withoutMarkdown(item.reply)}</dd>
          </>
        )}
      </dl>
      <div class="row">
        <TeachLink turn={item} small />
        <LinkButton href={`/turns/${item.id}`} icon={ListTree} small>
          {t.stepLog}
        </LinkButton>
        <DismissButton
          turn={item}
          onChange={(turn) => {
            setChanged(turn);
            onChange();
          }}
        />
        <ClosedBy turn={item} />
      </div>
    </li>
  );
}

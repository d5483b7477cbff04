import type { ReviewReason, ReviewView } from "@askshelf/sdk/staff";
import { CheckCheck, CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation, useSearchParams } from "wouter-preact";
import {
  Button,
  confirm,
  Empty,
  formatNumber,
  LinkButton,
  Loaded,
  Select,
  staff,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { Item } from "./item.tsx";
import { reasonNames, ruleMeanings } from "./reason-strings.ts";
import { t } from "./strings.ts";

interface Props {
  view: ReviewView;
  /** Something was dismissed or put back. */
  onChange(): void;
}

export function List({ view, onChange }: Props): VNode {
  const shop = useShop().id;
  const [, navigate] = useLocation();
  const [parameters] = useSearchParams();
  const reasons = (Object.keys(reasonNames) as ReviewReason[]).filter(
    (reason) => view !== "queue" || !(reason in ruleMeanings),
  );
  const reason = reasons.find((one) => one === parameters.get("reason"));
  const after = parameters.get("after") ?? undefined;
  const query = { view, reason, after };
  const data = useData(
    (options) => staff.call("GET /shops/:shop/reviews", { shop, query }, options),
    [query],
  );
  useEffect(() => scrollTo(0, 0), [after]);

  function addressOf(filter: { reason?: string; after?: string }): string {
    const search = `${new URLSearchParams(Object.entries(filter).filter(([, value]) => value))}`;
    return `/review/${view}${search && `?${search}`}`;
  }

  const [newest] = data.value?.items ?? [];
  async function dismissAll(): Promise<void> {
    const question = { title: t.dismissAllTitle, text: t.dismissAllText, action: t.dismissAll };
    if (view === "closed" || !newest || !(await confirm(question))) return;
    const body = { view, reason, through: newest.review.openedAt };
    const { dismissed } = await staff.call(
      "POST /shops/:shop/reviews/dismiss",
      { shop, body },
      { timeout: 300_000 },
    );
    toast(t.dismissedCount(formatNumber(dismissed)));
    onChange();
    await data.reload();
  }

  const empty =
    reason || after ? (
      <Empty title={t.noMatch}>
        <LinkButton href={addressOf({})}>{t.showAll}</LinkButton>
      </Empty>
    ) : (
      <Empty icon={CircleCheck} title={t.none[view]} hint={t.noneHint[view]} />
    );

  return (
    <div class="card">
      <div class="review-filter">
        <Select
          label={t.reason}
          hideLabel
          value={reason ?? ""}
          onChange={(reason) => navigate(addressOf({ reason }))}
          options={[["", t.anyReason], ...reasons.map((one) => [one, reasonNames[one]] as const)]}
        />
        {view !== "closed" && newest && !after && (
          <Button variant="quiet" icon={CheckCheck} onClick={dismissAll}>
            {t.dismissAll}
          </Button>
        )}
      </div>
      <Loaded data={data} empty={empty} isEmpty={({ items }) => items.length === 0}>
        {({ items, next }) => (
          <>
            <ul class="review-items" aria-label={t.views[view]}>
              {items.map((item) => (
                <Item key={item.id} item={item} onChange={onChange} />
              ))}
            </ul>
            {(after || next) && (
              <nav class="row" aria-label={t.pages}>
                {after && <LinkButton href={addressOf({ reason })}>{t.newest}</LinkButton>}
                {next && (
                  <LinkButton href={addressOf({ reason, after: next })}>{t.older}</LinkButton>
                )}
              </nav>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

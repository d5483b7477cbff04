import type { VNode } from "preact";
import { Badge, staff, useData } from "../kit/index.ts";
import { t } from "./strings.ts";

const MOST_COUNTED = 9;
const REFRESH_MS = 10_000;

/** How many shoppers wait for a person, as a badge. Nothing if none does. */
export function useWaitingBadge(shop: string): VNode | null {
  const query = { view: "waiting", limit: MOST_COUNTED + 1 } as const;
  const { value } = useData(
    (options) => staff.call("GET /shops/:shop/conversations", { shop, query }, options),
    [shop],
    { everyMs: REFRESH_MS },
  );
  const count = value?.conversations.length;
  if (!count) return null;
  return (
    <Badge tone="warning">{t.waiting(count > MOST_COUNTED ? `${MOST_COUNTED}+` : count)}</Badge>
  );
}

import type { ConversationFilters } from "@askshelf/sdk/staff";
import { type Filters, oneOf } from "../../kit/index.ts";

/** The address's filters, as the API takes them. Its dates are whole days in the viewer's zone. */
export function queryOf(filters: Filters): ConversationFilters {
  return {
    q: filters.q,
    from: startOf(filters.from) ?? filters.since,
    to: startOf(filters.to, 1),
    locale: oneOf(["en", "zh"], filters.locale),
    state: oneOf(["ai", "waiting", "human"], filters.state),
    kind: oneOf(["real", "test", "sample"], filters.kind),
    handedOff: filters.handedOff === "true" || undefined,
    thumbsDown: filters.thumbsDown === "true" || undefined,
    topic: filters.topic,
  };
}

function startOf(date = "", daysLater = 0): string | undefined {
  // A year that is still being typed starts with zeros.
  if (!/^[12]\d{3}-\d\d-\d\d$/.test(date)) return undefined;
  const start = new Date(`${date}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return start.toJSON() ?? undefined;
}

import { recall, remember, sharedKey } from "../tab-memory.ts";
import { isBusy, type State } from "./state.ts";

/** How long after a request or a reply staff may still be expected to write. */
const WEEK_MS = 6048e5;
/** The same for a case, which can rest for longer. */
const MONTH_MS = 2592e6;

export interface Unread {
  count: number;
  /** Where this tab counts from next time. Unset when nothing is unread and no reply can come. */
  seen?: number;
}

/**
 * Counts what others have written since the shopper last had the chat open. Staff may answer
 * hours later, when this tab is long closed, so for them the mark is kept for the whole browser.
 */
export function countUnread(key: string, { snapshot, shown }: State, seenHere?: number): Unread {
  const { messages, state } = snapshot;
  const last = messages.at(-1)?.position ?? 0;
  const shared = recall(sharedKey(key), "localStorage").seen;
  const seen = shown ? last : (shared ?? seenHere ?? last);
  const count = messages.filter(
    ({ role, position }) => role !== "shopper" && position > seen,
  ).length;
  // Every request for a person leaves a notice, whether it is waiting, held or missed.
  const awaitsStaff =
    state !== "ai" ||
    messages.some(
      ({ role, caseId, createdAt }) =>
        (caseId || role === "system") &&
        Date.now() - Date.parse(createdAt) < (caseId ? MONTH_MS : WEEK_MS),
    );
  remember(sharedKey(key), { seen: awaitsStaff ? seen : undefined }, "localStorage");
  return { count, seen: count || isBusy(snapshot) ? seen : undefined };
}

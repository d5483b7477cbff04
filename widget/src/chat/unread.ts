import { isBusy, type State } from "./state.ts";

export interface Unread {
  count: number;
  /** Where to count from next time. Unset when nothing is unread and no reply can come. */
  seen?: number;
}

/** Counts what others have written since the shopper last had the chat open. */
export function countUnread({ snapshot, shown }: State, seenBefore?: number): Unread {
  const { messages, state } = snapshot;
  const last = messages.at(-1)?.position ?? 0;
  const seen = shown ? last : (seenBefore ?? last);
  const count = messages.filter(
    ({ role, position }) => role !== "shopper" && position > seen,
  ).length;
  return { count, seen: count || isBusy(snapshot) || state !== "ai" ? seen : undefined };
}

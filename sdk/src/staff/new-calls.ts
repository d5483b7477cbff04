import type { InboxRow } from "@askshelf/protocol";

const keyOf = ({ id, waitingSince }: InboxRow): string => `${id} ${waitingSince}`;

/** Picks from each status the calls to announce. Those of the first were there already. */
export function watchCalls(): (calls: InboxRow[]) => InboxRow[] {
  const seen = new Set<string>();
  let previous: Set<string> | undefined;

  return (calls) => {
    const isNew = (call: InboxRow): boolean => !seen.has(keyOf(call));
    const isHandedOver = (call: InboxRow): boolean =>
      Boolean(call.assignee) && !previous?.has(keyOf(call));
    const fresh = previous ? calls.filter((call) => isNew(call) || isHandedOver(call)) : [];
    previous = new Set(calls.map(keyOf));
    for (const key of previous) seen.add(key);
    return fresh;
  };
}

import type { CatalogChanges } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";
import type { Entry } from "./entries.ts";

export interface Changes {
  added: Entry[];
  changed: Entry[];
  removed: Entry[];
  unchanged: number;
}

/** Replacing one or two products is never a catalog lost. */
const LEAST_LOSS = 3;

export function compare(current: Entry[], next: Entry[]): Changes {
  const remaining = new Map(current.map((entry) => [entry.productId, entry]));
  const changes: Changes = { added: [], changed: [], removed: [], unchanged: 0 };
  for (const entry of next) {
    const before = remaining.get(entry.productId);
    remaining.delete(entry.productId);
    if (!before) changes.added.push(entry);
    else if (before.revision !== entry.revision) changes.changed.push(entry);
    else changes.unchanged++;
  }
  return { ...changes, removed: [...remaining.values()] };
}

export function countChanges({ added, changed, removed, unchanged }: Changes): CatalogChanges {
  return { added: added.length, changed: changed.length, removed: removed.length, unchanged };
}

/** Most of a catalog leaving at once is usually a wrong file or a cut-off feed. */
export function refuseMassRemoval(current: Entry[], next: Entry[]): void {
  const shown = current.filter(({ published }) => published);
  const staying = new Set(
    next.filter(({ published }) => published).map(({ productId }) => productId),
  );
  const lost = shown.filter(({ productId }) => !staying.has(productId)).length;
  if (lost < LEAST_LOSS || lost * 2 <= shown.length) return;
  throw new Refusal(
    "needs_confirmation",
    `This would remove ${lost} of the shop's ${shown.length} published products, ` +
      "so nothing was changed.",
  );
}

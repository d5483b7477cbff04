import { profile } from "../../kit/index.ts";

export interface Draft {
  yaml: string;
  /** The version that it was made from, or 0 for a workflow that has none. */
  basedOn: number;
}

const keyOf = (shop: string): string =>
  `askshelf-console:${profile.peek()?.user.id}:${shop}:workflow-drafts`;

/** The user's unpublished drafts in this browser, by workflow. */
export function draftsOf(shop: string): Map<string, Draft> {
  try {
    return new Map(JSON.parse(localStorage.getItem(keyOf(shop)) ?? "[]"));
  } catch {
    return new Map();
  }
}

export function keepDraft(shop: string, name: string, draft: Draft | undefined): void {
  const drafts = draftsOf(shop);
  if (draft) drafts.set(name, draft);
  else drafts.delete(name);
  try {
    localStorage.setItem(keyOf(shop), JSON.stringify([...drafts]));
  } catch {
    // Without storage a draft lasts as long as the editor is open.
  }
}

import type { WorkflowDetails } from "@askshelf/sdk/staff";
import { useRef, useState } from "preact/hooks";
import { useShop } from "../../../kit/index.ts";
import { type Draft, draftsOf, keepDraft } from "../drafts.ts";

const MAX_UNDO = 200;
const TYPING_PAUSE_MS = 1000;

/** No draft stands for the newest version, whichever that is. */
interface History {
  past: (Draft | undefined)[];
  draft?: Draft;
  future: (Draft | undefined)[];
}

export interface Drafting extends Draft {
  isChanged: boolean;
  /** Writes of one `group` in quick succession are undone together. */
  write(yaml: string, group?: string): void;
  /** Starts from another text, as a change to the newest version. It can be undone. */
  replace(yaml: string): void;
  undo?(): void;
  redo?(): void;
  /** Drops the draft and its history. */
  clear(): void;
}

export function useDraft(name: string, published: WorkflowDetails | null): Drafting {
  const shop = useShop().id;
  const [{ past, draft, future }, setHistory] = useState<History>(() => ({
    past: [],
    draft: draftsOf(shop).get(name),
    future: [],
  }));
  const lastWrite = useRef<{ group?: string; at: number }>();
  const newest = { yaml: published?.yaml ?? "", basedOn: published?.version ?? 0 };
  const current = draft ?? newest;

  function go(history: History, group?: string): void {
    lastWrite.current = { group, at: Date.now() };
    keepDraft(shop, name, history.draft);
    setHistory(history);
  }

  function push(next: Draft, group?: string): void {
    if (next.yaml === current.yaml && next.basedOn === current.basedOn) return;
    const last = lastWrite.current;
    const goesOn = group && last?.group === group && Date.now() - last.at < TYPING_PAUSE_MS;
    const earlier = goesOn ? past : [...past, draft].slice(-MAX_UNDO);
    go({ past: earlier, draft: next.yaml === newest.yaml ? undefined : next, future: [] }, group);
  }

  const undo = (): void =>
    go({ past: past.slice(0, -1), draft: past.at(-1), future: [draft, ...future] });
  const redo = (): void =>
    go({ past: [...past, draft], draft: future[0], future: future.slice(1) });

  return {
    ...current,
    isChanged: current.yaml !== newest.yaml,
    write: (yaml, group) => push({ ...current, yaml }, group),
    replace: (yaml) => push({ ...newest, yaml }),
    undo: past.length ? undo : undefined,
    redo: future.length ? redo : undefined,
    clear: () => go({ past: [], future: [] }),
  };
}

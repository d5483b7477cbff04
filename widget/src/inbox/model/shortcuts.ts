import type { Desk } from "./desk.ts";
import type { Draft } from "./drafts.ts";

/** Safari ends a composition before `keydown`, and leaves only the key code to tell by. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

function stepFrom<Row extends { id: string }>(
  rows: Row[],
  current: string | undefined,
  by: number,
): Row | undefined {
  const at = rows.findIndex(({ id }) => id === current);
  return rows[at < 0 ? 0 : at + by];
}

/** Single keys act only while the focus is in the inbox and outside any field or dialog. */
export function runShortcut(desk: Desk, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = event.target as Element;
  if (altKey || ctrlKey || metaKey || isComposing(event) || target.closest("dialog")) return;
  const { list, open } = desk.inbox.getSnapshot();

  function step(by: number): void {
    const cases = desk.cases.getSnapshot().list;
    if (cases.view) {
      const row = stepFrom(cases.rows, desk.app.router.place.peek().case, by);
      if (row) desk.open(row.conversationId, row.id);
    } else {
      const row = stepFrom(list.rows, open?.id, by);
      if (row) desk.open(row.id);
    }
  }

  function write(kind: Draft["kind"]): void {
    if (open) desk.drafts.change(open.id, { kind });
    // On a narrow screen, the details stand in the composer's place.
    desk.showsDetails.value = false;
    queueMicrotask(() => desk.app.focus(".composer textarea"));
  }

  function leave(): void {
    desk.showsDetails.value = false;
    desk.app.focus(".inbox");
  }

  const actions: Record<string, () => unknown> = {
    j: () => step(1),
    k: () => step(-1),
    c: () => open?.details && desk.claim(),
    r: () => write("reply"),
    n: () => write("note"),
    "/": () => desk.app.focus(".list .search input"),
    "?": () => desk.show("shortcuts"),
  };
  const isTyping = target.matches("input, textarea, select");
  const action = key === "Escape" ? leave : !isTyping && actions[key];
  if (!action) return;
  event.preventDefault();
  action();
}

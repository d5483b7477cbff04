import type { CaseRow } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { fill, formatDuration } from "../../text/format.ts";
import { useDesk, useLabels, useNow, useStrings } from "../hooks.ts";
import { Icon } from "../icon.tsx";

const URGENT_MS = 3_600_000;

export function StatusTag({ row }: { row: CaseRow }): JSX.Element {
  const tone = row.needsReview ? "missed" : "running";
  return <span class={`tag status ${row.closedAt ? "" : tone}`}>{useLabels()(row.status)}</span>;
}

/** The time left before the case's state times out. */
export function Due({ at }: { at: string }): JSX.Element {
  const t = useStrings();
  const left = Date.parse(at) - useNow();
  return (
    <span class={left < URGENT_MS ? "waited urgent" : "waited calm"}>
      <Icon name="clock" />
      {left > 0 ? fill(t.dueIn, formatDuration(left, t)) : t.dueNow}
    </span>
  );
}

export function useAssigneeName({ assignee }: CaseRow): string {
  const { profile } = useDesk();
  const t = useStrings();
  return assignee?.id === profile.user.id ? t.you : (assignee?.name ?? t.unassigned);
}

/** Leads from a conversation to its case, where the two do not fit side by side. */
export function CaseShortcut(): JSX.Element | null {
  const desk = useDesk();
  const t = useStrings();
  const label = useLabels();
  const selected = desk.cases.getSnapshot().shopper?.selected;
  if (!selected) return null;
  return (
    <button type="button" class="case-shortcut details-toggle" onClick={() => desk.showDetails()}>
      {`${fill(t.caseNumber, selected.number)} · ${label(selected.status)}`}
    </button>
  );
}

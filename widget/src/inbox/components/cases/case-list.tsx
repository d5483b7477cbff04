import type { CaseRow } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { inWords } from "../../text/case-events.ts";
import { fill } from "../../text/format.ts";
import { useDesk, useLabels, useStrings, useValue } from "../hooks.ts";
import { Placeholder, Time } from "../parts.tsx";
import { RowLink, Rows } from "../rows.tsx";
import { AvailabilitySwitch } from "./availability.tsx";
import { Due, StatusTag, useAssigneeName } from "./case-parts.tsx";

const VIEWS = ["mine", "unassigned", "review", "open", "closed"] as const;

export function CaseList(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { list, counts, shopper } = desk.cases.getSnapshot();
  const newCases = useValue(desk.newCases);
  const shown = VIEWS.find((view) => view === list.view) ?? "open";
  const empty = <Placeholder icon="check" title={t.noCases[shown]} />;

  return (
    <>
      <div class="case-views">
        {VIEWS.map((view) => (
          <button type="button" aria-pressed={view === shown} onClick={() => desk.showCases(view)}>
            {t.caseViews[view]} {view !== "closed" && counts[view] > 0 && <b>{counts[view]}</b>}
          </button>
        ))}
      </div>
      <Rows list={list} reader={desk.cases} empty={empty}>
        {list.rows.map((row) => (
          <Row
            key={row.id}
            row={row}
            isOpen={row.id === shopper?.selected?.id}
            isNew={newCases.includes(row.id)}
          />
        ))}
      </Rows>
      <AvailabilitySwitch />
    </>
  );
}

function Row(props: { row: CaseRow; isOpen: boolean; isNew: boolean }): JSX.Element {
  const { row, isOpen, isNew } = props;
  const t = useStrings();
  const label = useLabels();
  const assignee = useAssigneeName(row);
  const name = [fill(t.caseNumber, row.number), t.topics[row.topic], row.shopperName];

  return (
    <RowLink class="row case-row" conversation={row.conversationId} caseId={row.id} isOpen={isOpen}>
      <span class="line">
        <b class="clipped">{name.filter(Boolean).join(" · ")}</b>
        {row.dueAt ? <Due at={row.dueAt} /> : <Time at={row.closedAt ?? row.createdAt} />}
      </span>
      <span class="line">
        <span class="clipped last">{row.summary || label(row.title)}</span>
        {isNew && <span class="count unread">{t.newMark}</span>}
      </span>
      <span class="line tags">
        <StatusTag row={row} />
        <span>{row.team ? `${inWords(row.team)} · ${assignee}` : assignee}</span>
      </span>
    </RowLink>
  );
}

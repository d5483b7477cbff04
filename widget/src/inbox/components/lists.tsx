import type { JSX } from "preact";
import { fill } from "../text/format.ts";
import { CaseList } from "./cases/case-list.tsx";
import { useDesk, useStrings, useValue } from "./hooks.ts";
import { List } from "./list.tsx";

/** The first pane: conversations or cases, each counting what needs this user. */
export function Lists(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { counts, calls } = desk.inbox.getSnapshot();
  const cases = desk.cases.getSnapshot();
  const newCases = useValue(desk.newCases).length;
  const showsCases = Boolean(cases.list.view);
  const caseCount = cases.counts.mine + cases.counts.unassigned;

  return (
    <section class="list" aria-label={showsCases ? t.cases : t.conversations}>
      <p class="visually-hidden" role="status">
        {counts.waiting > 0 && fill(t.waitingCount, counts.waiting)}{" "}
        {newCases > 0 && fill(t.newCaseCount, newCases)}
      </p>
      <div class="list-switch">
        <button type="button" aria-pressed={!showsCases} onClick={() => desk.showConversations()}>
          {t.conversations} {calls.length > 0 && <span class="count owed">{calls.length}</span>}
        </button>
        <button type="button" aria-pressed={showsCases} onClick={() => desk.showCases()}>
          {t.cases}{" "}
          {caseCount > 0 && <span class={newCases ? "count owed" : "count"}>{caseCount}</span>}
        </button>
      </div>
      {showsCases ? <CaseList /> : <List />}
    </section>
  );
}

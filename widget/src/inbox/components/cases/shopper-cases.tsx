import type { JSX } from "preact";
import { fill } from "../../text/format.ts";
import { useDesk, useLabels, useStrings } from "../hooks.ts";
import { Button, Loading, Problem, Section } from "../parts.tsx";
import { RowLink } from "../rows.tsx";
import { StatusTag } from "./case-parts.tsx";
import { History } from "./history.tsx";
import { SelectedCase } from "./selected-case.tsx";

/** The top of a conversation's details: the case in hand, and the shopper's others. */
export function ShopperCases(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const label = useLabels();
  const { rows, selected, error } = desk.cases.getSnapshot().shopper ?? {};
  const others = rows?.filter(({ id }) => id !== selected?.id) ?? [];

  return (
    <>
      {error && (
        <div class="section">
          <Problem code={error.code} retry={desk.cases.refresh} />
        </div>
      )}
      {selected && <SelectedCase key={selected.id} details={selected} />}
      {selected && <History details={selected} />}
      <Section title={selected ? t.otherCases : t.cases}>
        {!rows && !error && desk.app.router.place.peek().case && <Loading />}
        <ul class="other-cases">
          {others.map((row) => (
            <RowLink
              key={row.id}
              class="row case-row"
              conversation={row.conversationId}
              caseId={row.id}
            >
              <b>
                {[fill(t.caseNumber, row.number), label(row.title), t.topics[row.topic]].join(
                  " · ",
                )}
              </b>
              <span class="line tags">
                <StatusTag row={row} />
              </span>
            </RowLink>
          ))}
        </ul>
        <Button onClick={() => desk.show("newCase")}>{t.newCase}</Button>
      </Section>
    </>
  );
}

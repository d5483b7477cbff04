import type { CaseDetails } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inWords } from "../../text/case-events.ts";
import { fill } from "../../text/format.ts";
import { useAction, useDesk, useLabels, useStrings } from "../hooks.ts";
import { Button, Problem } from "../parts.tsx";
import { Due, StatusTag, useAssigneeName } from "./case-parts.tsx";

const LONGEST_NOTE = 2000;

export function SelectedCase({ details }: { details: CaseDetails }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const label = useLabels();
  const { number, title, summary, assignee, closedAt } = details;
  const { isBusy, problem, run } = useAction();
  const userId = desk.profile.user.id;

  function showConversation(): void {
    desk.showsDetails.value = false;
  }

  return (
    <div class="section case">
      <h3>{`${fill(t.caseNumber, number)} · ${label(title)}`}</h3>
      <p role="status">
        <StatusTag row={details} />
      </p>
      {summary && <blockquote>{summary}</blockquote>}
      <Facts details={details} />
      <div class="case-buttons">
        {!closedAt && assignee?.id !== userId && (
          <Button
            class={assignee ? "button" : "button primary"}
            aria-disabled={isBusy}
            onClick={() => run(() => desk.cases.assign(userId))}
          >
            {t.takeCase}
          </Button>
        )}
        {!closedAt && (
          // The second click on "Take it" would land here.
          <Button onClick={({ detail }) => detail < 2 && desk.show("giveCase")}>
            {t.giveCase}
          </Button>
        )}
        <Button class="button details-toggle" onClick={showConversation}>
          {t.showConversation}
        </Button>
      </div>
      {problem && <Problem code={problem} />}
      <Steps details={details} />
    </div>
  );
}

function Facts({ details }: { details: CaseDetails }): JSX.Element {
  const t = useStrings();
  const { topic, reference, team, repeats, dueAt } = details;
  const facts = [
    [t.topic, t.topics[topic]],
    [t.reference, reference && fill(t.uncheckedReference, reference)],
    [t.team, team && inWords(team)],
    [t.assignee, useAssigneeName(details)],
    [t.repeats, repeats > 0 && fill(t.repeatCount, repeats)],
    [t.timeout, dueAt && <Due at={dueAt} />],
  ];
  return (
    <dl>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The triggers that staff may fire now. A note outlasts a failure, and a colleague's move. */
function Steps({ details: { state, choices } }: { details: CaseDetails }): JSX.Element {
  const { cases } = useDesk();
  const t = useStrings();
  const label = useLabels();
  const [note, setNote] = useState("");
  const { isBusy, problem, run } = useAction();

  function fire(trigger: string, { detail }: MouseEvent): void {
    // The second click of a double click may find another step in the first one's place.
    if (detail > 1) return;
    void run(async () => {
      await cases.fire(trigger, note.trim());
      setNote("");
    });
  }

  return (
    <>
      {(choices.length > 0 || note) && (
        <label class="case-note">
          {t.caseNote}
          <textarea
            rows={2}
            maxLength={LONGEST_NOTE}
            placeholder={t.caseNoteHint}
            value={note}
            onInput={(event) => setNote(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="case-buttons">
        {choices.map((choice) => (
          <Button
            key={`${state} ${choice.trigger}`}
            aria-disabled={isBusy}
            onClick={(event) => fire(choice.trigger, event)}
          >
            {label(choice.label)}
          </Button>
        ))}
      </div>
      {problem && <Problem code={problem} />}
    </>
  );
}

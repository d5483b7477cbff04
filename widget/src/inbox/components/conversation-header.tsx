import type { ConversationDetails } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fill, formatDuration, nameOf } from "../text/format.ts";
import { CaseShortcut } from "./cases/case-parts.tsx";
import { useDesk, useNow, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Avatar, Button, EmergencyTag, IconButton, StateTag } from "./parts.tsx";

const URGENT_MS = 60_000;
/** A click this soon after a colleague's claim was meant for Claim, and takes nothing over. */
const STEADY_MS = 500;

export function ConversationHeader({ details }: { details: ConversationDetails }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { assignee, state, waitingUntil } = details;
  const colleague = desk.colleagueOn(details);
  const holder = colleague ? fill(t.heldBy, colleague.name) : t.heldByYou;

  return (
    <div class="conversation-header">
      <span class="narrow-only">
        <IconButton icon="back" label={t.back} onClick={() => desk.open()} />
      </span>
      <Avatar id={details.id} name={details.shopperName} />
      <div class="who">
        <h2 id="shopper-name" class="clipped">
          {nameOf(details, t)}
        </h2>
        <p class="standing">
          {details.emergency && <EmergencyTag />}
          <StateTag row={details} />
          <span class="holder" role="status">
            {assignee ? holder : state !== "ai" && t.unclaimed}
          </span>
          {waitingUntil && <TimeLeft until={waitingUntil} />}
          <CaseShortcut />
        </p>
      </div>
      <Actions details={details} />
      <span class="details-toggle">
        <IconButton icon="info" label={t.details} onClick={() => desk.showDetails()} />
      </span>
    </div>
  );
}

function Actions({ details }: { details: ConversationDetails }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { assignee, state, missed, emergency } = details;
  const isOutstanding = missed || emergency;
  const colleague = desk.colleagueOn(details);
  const mayHandOver = !colleague || desk.shop.role !== "support";
  const steadyAt = useMemo(() => Date.now() + STEADY_MS, [colleague?.id]);

  return (
    <div class="actions">
      {colleague && <Button onClick={() => desk.claim(Date.now() > steadyAt)}>{t.takeOver}</Button>}
      {mayHandOver && <Button onClick={() => desk.show("transfer")}>{t.transfer}</Button>}
      {mayHandOver && state !== "ai" && <Button onClick={() => desk.show("end")}>{t.end}</Button>}
      {mayHandOver && state === "ai" && (isOutstanding || assignee) && (
        <Button onClick={() => desk.attempt(desk.inbox.release())}>
          {isOutstanding ? t.dealtWith : t.letGo}
        </Button>
      )}
      {!assignee && (
        <Button class="button primary" onClick={() => desk.claim()}>
          {t.claim}
        </Button>
      )}
    </div>
  );
}

function TimeLeft({ until }: { until: string }): JSX.Element {
  const t = useStrings();
  const left = Date.parse(until) - useNow();
  return (
    <span class={left < URGENT_MS ? "time-left urgent" : "time-left"} role="timer">
      <Icon name="clock" />
      {fill(t.timeLeft, formatDuration(left, t))}
    </span>
  );
}

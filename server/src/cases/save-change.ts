import { randomUUID } from "node:crypto";
import { inLanguage } from "@askshelf/protocol";
import { raiseAlert } from "../alerts/raise-alert.ts";
import { nudgeWatchers } from "../conversations/conversations.ts";
import { addMessage } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { storableJson } from "../database/storable.ts";
import { checkAgain } from "../evaluator/check-turns.ts";
import { addParcel } from "../outbox/outbox.ts";
import { millisecondsOf } from "../workflows/definition.ts";
import type { Machine, QueuedAction } from "../workflows/machine.ts";
import { type StoredCase, statusOf } from "./stored-case.ts";

/** How many of a shop's actions one instance runs at once. */
const LANES = 8;

/** The content of a `case_action` parcel. */
export interface ActionOrder extends QueuedAction {
  caseId: string;
}

export async function saveChange(
  tx: Queryable,
  before: StoredCase,
  machine: Machine,
  { key, isInTurn }: { key: string; isInTurn?: boolean },
): Promise<void> {
  const { id: caseId, shopId, conversationId, turnId } = before;
  const { number, state, team, assigneeId } = machine.current;
  await saveState(tx, before, machine);
  await saveEvents(tx, caseId, machine, key);

  for (const action of machine.queued) {
    await addParcel(tx, {
      kind: "case_action",
      shopId,
      conversationId,
      lane: `cases ${shopId} ${number % LANES}`,
      content: { ...action, caseId } satisfies ActionOrder,
    });
  }
  if (machine.notifiesStaff) {
    const about = {
      caseId,
      number,
      state,
      team: team ?? undefined,
      userId: assigneeId ?? undefined,
    };
    await raiseAlert(tx, { shopId, id: conversationId }, { type: "case.alert", ...about });
  }
  if (turnId && machine.events.some(({ type }) => type === "action_failed")) {
    await checkAgain(tx, turnId);
  }

  const after = { ...before, state };
  const isNews = before.lastEvent === 0 || statusOf(after) !== statusOf(before);
  if (isNews && !isInTurn) await tellStatus(tx, after);
  for (const text of machine.told) await tell(tx, after, inLanguage(text, before.locale));
  await nudgeWatchers(tx, conversationId);
}

async function saveState(tx: Queryable, before: StoredCase, machine: Machine): Promise<void> {
  const { current, workflow, isClosed } = machine;
  const after = workflow.states[current.state]?.timeout?.after;
  const hasTimedOut = machine.events.some(({ type }) => type === "timed_out");
  const hasEntered = current.entered !== before.entered;
  const seconds = hasEntered && after ? millisecondsOf(after) / 1000 : null;
  await tx.query(sql`
    update cases
    set state = ${current.state}, needs_review = ${current.state === workflow.review},
      topic = ${current.topic}, reference = ${current.reference}, repeats = ${current.repeats},
      results = ${storableJson(current.results)},
      team = ${current.team}, assignee_id = ${current.assigneeId},
      last_event = ${current.lastEvent}, entered = ${current.entered},
      due_at = case
        when ${hasEntered || hasTimedOut} then clock_timestamp() + make_interval(secs => ${seconds})
        else due_at
      end,
      closed_at = case when ${isClosed} then coalesce(closed_at, now()) end
    where id = ${before.id}`);
}

async function saveEvents(
  tx: Queryable,
  caseId: string,
  { events }: Machine,
  key: string,
): Promise<void> {
  const rows = events.map((event, place) => ({ ...event, key: place === 0 ? key : null }));
  await tx.query(sql`
    insert into case_events (case_id, seq, type, key, actor, author, data)
    select ${caseId}, seq, type, key, "by", author, data
    from json_to_recordset(${storableJson(rows)})
      as given (seq integer, type text, key text, "by" text, author text, data json)`);
}

/** It needs the conversation's lock. */
export function tellStatus(tx: Queryable, stored: StoredCase): Promise<void> {
  const { number, locale } = stored;
  const lead = locale === "zh" ? `工单 ${number}：` : `Case ${number}: `;
  return tell(tx, stored, lead + statusOf(stored));
}

async function tell(
  tx: Queryable,
  { id, conversationId }: StoredCase,
  text: string,
): Promise<void> {
  await addMessage(tx, conversationId, { id: randomUUID(), role: "system", text, caseId: id });
}

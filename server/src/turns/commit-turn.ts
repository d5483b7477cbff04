import { randomUUID } from "node:crypto";
import type { Reply, Step, TurnRecord } from "@askshelf/agent";
import type { ErrorDetail, Message } from "@askshelf/protocol";
import { empty, join, type Sql } from "sql-template-tag";
import { savingNotes } from "../archive/notes.ts";
import { type MessageRow, toMessage } from "../conversations/message-row.ts";
import { messageInsertion, nextEvent, setMessageStatus } from "../conversations/messages.ts";
import { type Database, sql } from "../database/database.ts";
import { savingInputs } from "../step-log/full-inputs.ts";
import type { Earlier } from "../step-log/packed-calls.ts";
import { compactTrace } from "../step-log/trace.ts";
import type { TurnRef } from "./turn-rows.ts";

/** With the earlier turns that its model calls were given, which are not stored again. */
export type Ended = TurnRecord & { history?: Earlier[] };

export const NO_RECORD: TurnRecord = {
  transcript: [],
  steps: [],
  lookups: [],
  facts: { productIds: [], passages: [] },
};

/**
 * Stores the reply with its record. Null if the turn was given up meanwhile.
 * It is one statement, as a transaction's round trips would cost more than its rows do.
 */
export async function commitReply(
  db: Database,
  turn: TurnRef,
  reply: Ended & Reply,
): Promise<Message | null> {
  const { conversationId, messageId } = turn;
  const emergency = reply.steps.some(({ type }) => type === "emergency");
  const statement = (whenLocked?: Sql): Sql => sql`
    with ${ending(turn, reply, { whenLocked })},
    ${nextEvent(conversationId, { count: 2, emergency, onlyIf: sql`exists (select from ended)` })},
    answered as (
      update messages set status = 'answered', event = next.last_event - 1
      from next
      where conversation_id = ${conversationId} and id = ${messageId}
    )
    ${messageInsertion(conversationId, {
      ...reply,
      id: randomUUID(),
      role: "assistant",
      status: undefined,
      replyTo: messageId,
      emergency,
    })}`;
  // It may share its connection with other turns' statements, so it waits for a lock on its own.
  let [row] = await db.query<MessageRow>(statement(sql`skip locked`));
  if (!row) [row] = await db.transaction((tx) => tx.query<MessageRow>(statement()));
  return row ? toMessage(row) : null;
}

/** False if the turn was given up meanwhile. */
export function commitFailure(
  db: Database,
  turn: TurnRef,
  error: ErrorDetail,
  record: Ended = NO_RECORD,
): Promise<boolean> {
  return db.transaction(async (tx) => {
    const ended = await tx.query(sql`with ${ending(turn, record, { error })} select from ended`);
    if (ended.length === 0) return false;
    await setMessageStatus(tx, turn.conversationId, turn.messageId, "failed", error);
    return true;
  });
}

/** For a turn that something else has ended. If a person did, its steps so far are stored. */
export async function commitHandedOver(
  db: Database,
  turn: TurnRef,
  { steps, lookups, history }: Ended,
): Promise<boolean> {
  const ended = sql`
    ended as (
      update turns set steps = ${traceOf(turn, steps)}, lookups = ${JSON.stringify(lookups)}
      where id = ${turn.id} and error_code = 'handed_over'
      returning id, shop_id
    )`;
  const rows = await db.query(
    sql`with ${join([ended, ...savingInputs(steps, history)])} select from ended`,
  );
  return rows.length > 0;
}

/**
 * `with` queries that end the turn and store its record. `ended` has a row for only one caller,
 * so a message never gets both a reply and a failure.
 */
function ending(
  turn: TurnRef,
  { transcript, steps, lookups, facts, note, notes, history }: Ended,
  { error, whenLocked = empty }: { error?: ErrorDetail; whenLocked?: Sql },
): Sql {
  // It takes the conversation's lock before the turn's, as every other change does.
  const ended = sql`
    conversation as (
      select kind from conversations where id = ${turn.conversationId}
      for no key update ${whenLocked}
    ),
    ended as (
      update turns
      set status = ${error ? "failed" : "answered"}, error_code = ${error?.code},
        transcript = ${JSON.stringify(transcript)}, steps = ${traceOf(turn, steps)},
        lookups = ${JSON.stringify(lookups)}, facts = ${JSON.stringify(facts)},
        note = ${note}, ended_at = now()
      from conversation
      where id = ${turn.id} and status = 'running'
      returning id, shop_id, conversation_id, kind
    ),
    queued as (
      insert into evaluations (turn_id) select id from ended where kind <> 'test'
    )`;
  return join([ended, ...savingInputs(steps, history), ...(notes ? [savingNotes(notes)] : [])]);
}

function traceOf({ begunAt = 0 }: TurnRef, steps: Step[]): string {
  return JSON.stringify(compactTrace(steps, begunAt));
}

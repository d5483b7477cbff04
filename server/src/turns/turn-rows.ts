import { randomUUID } from "node:crypto";
import type { Reply, Step, TurnRecord } from "@askshelf/agent";
import type { ErrorDetail, Message } from "@askshelf/protocol";
import { saveNotes } from "../archive/notes.ts";
import { addMessage, setMessageStatus } from "../conversations/messages.ts";
import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";
import { STOPS_CHANNEL } from "../instance/instance.ts";
import type { Shop } from "../shops/shops.ts";
import { saveInputs } from "../step-log/full-inputs.ts";
import { compactTrace } from "../step-log/trace.ts";

export interface TurnRef {
  id: string;
  conversationId: string;
  messageId: string;
  /** By the clock of the process that runs it. */
  begunAt?: number;
}

export const NO_RECORD: TurnRecord = {
  transcript: [],
  steps: [],
  lookups: [],
  facts: { productIds: [], passages: [] },
};

export async function addTurn(
  tx: Queryable,
  turn: Omit<TurnRef, "id"> & { shop: Shop; instanceId: number; seconds: number },
): Promise<TurnRef> {
  const { shop, conversationId, messageId, instanceId, seconds } = turn;
  const statement = sql`
    insert into turns (
      shop_id, conversation_id, message_id, instance,
      catalog_version, documents_version, guide_version, deadline_at
    )
    values (
      ${shop.id}, ${conversationId}, ${messageId}, ${instanceId},
      ${shop.catalogVersion}, ${shop.documentsVersion}, ${shop.guideVersion},
      now() + make_interval(secs => ${seconds})
    )
    returning id`;
  const { id } = await queryOne<{ id: string }>(tx, statement);
  return { id, conversationId, messageId, begunAt: Date.now() };
}

export async function hasRunningTurn(tx: Queryable, conversationId: string): Promise<boolean> {
  const rows = await tx.query(sql`
    select from turns where conversation_id = ${conversationId} and status = 'running'`);
  return rows.length > 0;
}

export async function stopRunningTurn(db: Queryable, conversationId: string): Promise<void> {
  await db.query(sql`
    select pg_notify(${STOPS_CHANNEL}, id::text)
    from turns
    where conversation_id = ${conversationId} and status = 'running'`);
}

/** Ends the running turn for a person. Its message is neither answered nor failed, but open again. */
export async function handOverRunningTurn(tx: Queryable, conversationId: string): Promise<void> {
  const [turn] = await tx.query<{ messageId: string }>(sql`
    update turns set status = 'failed', error_code = 'handed_over', ended_at = now()
    where conversation_id = ${conversationId} and status = 'running'
    returning message_id as "messageId", pg_notify(${STOPS_CHANNEL}, id::text)`);
  if (turn) await setMessageStatus(tx, conversationId, turn.messageId, undefined);
}

/** For a turn that something else has ended. If a person did, its steps so far are stored. */
export function commitHandedOver(
  db: Database,
  turn: TurnRef,
  { steps, lookups }: TurnRecord,
): Promise<boolean> {
  return db.transaction(async (tx) => {
    const rows = await tx.query(sql`
      update turns set steps = ${traceOf(turn, steps)}, lookups = ${JSON.stringify(lookups)}
      where id = ${turn.id} and error_code = 'handed_over'
      returning id`);
    if (rows.length > 0) await saveInputs(tx, turn.id, steps);
    return rows.length > 0;
  });
}

/** Stores the reply with its record. Null if the turn was given up meanwhile. */
export function commitReply(
  db: Database,
  turn: TurnRef,
  reply: TurnRecord & Reply,
): Promise<Message | null> {
  const { conversationId, messageId } = turn;
  return db.transaction(async (tx) => {
    if (!(await endTurn(tx, turn, reply))) return null;
    const [, , message] = await Promise.all([
      saveRecord(tx, turn, reply),
      setMessageStatus(tx, conversationId, messageId, "answered"),
      addMessage(tx, conversationId, {
        ...reply,
        id: randomUUID(),
        role: "assistant",
        status: undefined,
        replyTo: messageId,
      }),
    ]);
    return message;
  });
}

/** False if the turn was given up meanwhile. */
export function commitFailure(
  db: Database,
  turn: TurnRef,
  error: ErrorDetail,
  record: TurnRecord = NO_RECORD,
): Promise<boolean> {
  return db.transaction(async (tx) => {
    if (!(await endTurn(tx, turn, record, error))) return false;
    await saveRecord(tx, turn, record);
    await setMessageStatus(tx, turn.conversationId, turn.messageId, "failed", error);
    return true;
  });
}

/** Only one caller ends a turn, so a message never gets both a reply and a failure. */
async function endTurn(
  tx: Queryable,
  turn: TurnRef,
  { transcript, steps, lookups, facts, note }: TurnRecord,
  error?: ErrorDetail,
): Promise<boolean> {
  // The statement takes the conversation's lock before the turn's, as every other change does.
  const ended = await tx.query(sql`
    with conversation as (
      select kind from conversations where id = ${turn.conversationId} for no key update
    ),
    ended as (
      update turns
      set status = ${error ? "failed" : "answered"}, error_code = ${error?.code},
        transcript = ${JSON.stringify(transcript)}, steps = ${traceOf(turn, steps)},
        lookups = ${JSON.stringify(lookups)}, facts = ${JSON.stringify(facts)},
        note = ${note}, ended_at = now()
      from conversation
      where id = ${turn.id} and status = 'running'
      returning id, kind
    ),
    queued as (
      insert into evaluations (turn_id) select id from ended where kind <> 'test'
    )
    select from ended`);
  return ended.length > 0;
}

async function saveRecord(
  tx: Queryable,
  turn: TurnRef,
  { steps, notes }: TurnRecord,
): Promise<void> {
  await Promise.all([
    saveInputs(tx, turn.id, steps),
    notes && saveNotes(tx, turn.conversationId, notes),
  ]);
}

function traceOf({ begunAt = 0 }: TurnRef, steps: Step[]): string {
  return JSON.stringify(compactTrace(steps, begunAt));
}

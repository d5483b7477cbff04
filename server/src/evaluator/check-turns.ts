import { checkRules, findGap, type Gap } from "@askshelf/agent";
import type { ReviewReason, RuleFailure } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { storableJson } from "../database/storable.ts";
import { holdConversations } from "../review/hold-conversations.ts";
import { openReviews } from "../review/open-reviews.ts";
import type { Services } from "../services.ts";
import { alertStaffOf } from "./alerts.ts";
import { readEndedTurns, type StoredTurn } from "./ended-turns.ts";

/** Small, as shoppers' turns wait while the embedded database works on a batch. */
const BATCH = 25;

export interface Checked extends StoredTurn {
  failures: RuleFailure[];
  gap?: Gap;
}

/** Applies the rules to a batch of queued turns. True if more may be waiting. */
export async function checkTurns({ db, log, settings }: Services): Promise<boolean> {
  const claimed = await db.query<{ id: string }>(sql`
    update evaluations set due_at = now() + interval '30 seconds'
    where turn_id = any(array(
      select turn_id from evaluations
      where due_at <= now()
      order by due_at
      limit ${BATCH}
      for update skip locked
    ))
    returning turn_id as id`);
  if (claimed.length === 0) return false;

  const turns = await readEndedTurns(db, idsOf(claimed));
  const checked = turns.map((turn): Checked => {
    try {
      return { ...turn, failures: checkRules(turn, turn.settings), gap: findGap(turn) };
    } catch (err) {
      log.error({ err, turn: turn.id }, "The evaluator could not check a turn.");
      return { ...turn, failures: [] };
    }
  });

  await db.transaction(async (tx) => {
    const saved = await saveChecks(tx, checked);
    await saveGaps(tx, saved);
    await openReviews(
      tx,
      saved.map((turn) => ({ turnId: turn.id, reasons: reasonsOf(turn) })),
    );
    await alertStaffOf(
      tx,
      saved.filter(({ failures, isReal }) => failures.length > 0 && isReal),
    );
    if (settings.judge) await queueForJudge(tx, saved.filter(isPickedForJudge));
  });
  return claimed.length === BATCH;
}

/** Queues an ended turn again, as something that it began has ended since. */
export async function checkAgain(tx: Queryable, turnId: string): Promise<void> {
  // A check that is under way has not seen it, and this time keeps that check from being saved.
  await tx.query(sql`update evaluations set due_at = 'epoch' where turn_id = ${turnId}`);
}

/** Returns those that no other instance has saved, as one may after a lease has run out. */
async function saveChecks(tx: Queryable, turns: Checked[]): Promise<Checked[]> {
  const held = await holdConversations(tx, idsOf(turns));
  const saved = await tx.query<{ id: string }>(sql`
    update evaluations set due_at = null, failures = given.failures
    from json_to_recordset(${storableJson(turns.map(({ id, failures }) => ({ id, failures })))})
      as given (id uuid, failures json)
    where turn_id = given.id and turn_id = any(${held}) and due_at > 'epoch'
    returning given.id`);
  return turns.filter(({ id }) => idsOf(saved).includes(id));
}

async function saveGaps(tx: Queryable, turns: Checked[]): Promise<void> {
  const gaps = turns.flatMap(({ id, question, gap }) => (gap ? { id, question, ...gap } : []));
  if (gaps.length === 0) return;
  await tx.query(sql`
    insert into unanswered (
      turn_id, shop_id, conversation_id, question, queries, lacking, created_at
    )
    select t.id, t.shop_id, t.conversation_id, gap.question, gap.queries, gap.lacking, t.ended_at
    from json_to_recordset(${storableJson(gaps)})
      as gap (id uuid, question text, queries text[], lacking text)
    join turns t on t.id = gap.id
    on conflict do nothing`);
}

function reasonsOf({ failures, gap }: Checked): ReviewReason[] {
  return [...failures.map(({ rule }) => rule), ...(gap ? (["unanswered"] as const) : [])];
}

/** A failed rule has settled the score already, and the demo's samples must cost nothing. */
function isPickedForJudge({ reply, isReal, isStopped, failures, settings }: Checked): boolean {
  if (!reply || !isReal || isStopped || failures.length > 0) return false;
  return Math.random() * 100 < settings.judgePercent;
}

async function queueForJudge(tx: Queryable, turns: Checked[]): Promise<void> {
  if (turns.length === 0) return;
  await tx.query(sql`
    insert into judgements (turn_id)
    select unnest(${idsOf(turns)}::uuid[])
    on conflict do nothing`);
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

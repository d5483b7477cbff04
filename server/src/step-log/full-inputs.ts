import { createHash } from "node:crypto";
import { type FullCall, PROFILE_TITLE, type Step } from "@askshelf/agent";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { type Earlier, historyIdsOf, packCalls, unpackCalls } from "./packed-calls.ts";

const BATCH = 500;

/** Why the turn `t` keeps everything. */
export const KEEP_REASONS = sql`array_remove(array[
  case when t.status = 'answered' and exists (
    select from messages reply
    join corrections c on c.conversation_id = reply.conversation_id and c.message_id = reply.id
    where reply.conversation_id = t.conversation_id and reply.reply_to = t.message_id
  ) then 'corrected' end,
  case when exists (select from reviews where turn_id = t.id) then 'flagged' end,
  case when exists (
    select from handoffs where conversation_id = t.conversation_id
  ) then 'escalated' end
], null)`;

/** `with` queries that store the inputs of the turn that the query `ended` returns, if any. */
export function savingInputs(steps: Step[], history: Earlier[] = []): Sql[] {
  const calls = steps.flatMap((step) => (step.type === "model" && step.full) || []);
  if (calls.length === 0) return [];
  const { prompt, packed } = packCalls(calls, history);
  const content = prompt && JSON.stringify(prompt);
  const hash = content && createHash("sha256").update(content).digest();
  return [
    sql`
      prompt as (
        insert into prompts (shop_id, hash, content)
        select shop_id, ${hash}, ${content} from ended where ${!!prompt}
        on conflict do nothing
      )`,
    sql`
      inputs as (
        insert into turn_inputs (turn_id, prompt_hash, calls)
        select id, ${hash}, ${JSON.stringify(packed)} from ended
      )`,
  ];
}

/** Empty once they have expired. */
export async function readInputs(
  db: Queryable,
  shopId: string,
  turnId: string,
): Promise<FullCall[]> {
  const [row] = await db.query<{
    conversationId: string;
    prompt: string | null;
    calls: string;
  }>(sql`
    select t.conversation_id as "conversationId", p.content as prompt, i.calls
    from turns t
    join turn_inputs i on i.turn_id = t.id
    left join prompts p on p.shop_id = t.shop_id and p.hash = i.prompt_hash
    where t.id = ${turnId} and t.shop_id = ${shopId}`);
  if (!row) return [];
  const packed = JSON.parse(row.calls);
  const history = await db.query<Earlier>(sql`
    select message_id as "messageId", transcript
    from turns
    where conversation_id = ${row.conversationId} and message_id = any(${historyIdsOf(packed)})
      and status = 'answered'`);
  return unpackCalls(row.prompt ? JSON.parse(row.prompt) : undefined, packed, history);
}

/**
 * Through the profile, an input quotes the shopper's other conversations,
 * and must not outlive them.
 */
export async function dropInputsWithProfile(tx: Queryable, visitorId: string): Promise<void> {
  await tx.query(sql`
    delete from turn_inputs i
    using turns t, conversations c
    where c.visitor_id = ${visitorId} and t.conversation_id = c.id and i.turn_id = t.id
      and strpos(i.calls, ${PROFILE_TITLE}) > 0`);
}

/** Drops some of the inputs whose day is over, unless their turn keeps everything. */
export async function expireInputs(db: Queryable): Promise<void> {
  const dropped = await db.query(sql`
    with due as (
      select i.turn_id, cardinality(${KEEP_REASONS}) > 0 as is_kept
      from turn_inputs i
      join turns t on t.id = i.turn_id
      where i.expires_at < now()
        -- The evaluator may yet flag it.
        and not exists (select from evaluations where turn_id = i.turn_id and due_at is not null)
      order by i.expires_at
      limit ${BATCH}
      for update of i skip locked
    ),
    kept as (
      update turn_inputs set expires_at = null
      where turn_id = any(array(select turn_id from due where is_kept))
    )
    delete from turn_inputs
    where turn_id = any(array(select turn_id from due where not is_kept))
    returning true`);
  if (dropped.length === 0) return;
  await db.query(`
    delete from prompts p where not exists (select from turn_inputs where prompt_hash = p.hash)`);
}

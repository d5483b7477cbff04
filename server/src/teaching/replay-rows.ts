import type { Attempt, Replay, ReplayResult } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";

/** One whose server has gone is no longer running. */
export const REPLAY_STATUS = sql`case
  when status = 'running' and instance not in ${LIVING_INSTANCES} then 'failed'
  else status
end`;

export async function getReplay(db: Queryable, id: string): Promise<Replay> {
  const [replay] = await db.query<Omit<Replay, "results">>(sql`
    select
      id, guide_id as "guideId", ${REPLAY_STATUS} as status, offline, total, tokens, cost::float8
    from replays
    where id = ${id}`);
  if (!replay) throw new Refusal("not_found", "There is no such replay.");
  const results = await db.query<Omit<ReplayResult, "verdict">>(sql`
    select s.id as "sampleId", s.lesson ->> 'question' as question, r.before, r.after
    from replay_results r
    join samples s on s.id = r.sample_id
    where r.replay_id = ${id}
    order by r.created_at`);
  return {
    ...replay,
    results: results.map((one) => ({ ...one, verdict: verdictOf(one.before, one.after) })),
  };
}

/** Only the first ending counts. */
export async function endReplay(
  db: Queryable,
  id: string,
  status: Replay["status"],
): Promise<void> {
  await db.query(
    sql`update replays set status = ${status} where id = ${id} and status = 'running'`,
  );
}

function verdictOf(before: Attempt, after: Attempt): ReplayResult["verdict"] {
  if (before.passed === null || after.passed === null) return "unknown";
  if (after.passed) return before.passed ? "passes" : "better";
  return before.passed ? "broke" : "fails";
}

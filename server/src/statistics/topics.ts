import { topicAsked } from "@askshelf/agent";
import type { Topic, Topics } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { isoTime } from "../iso-time.ts";
import type { Scope } from "./scope.ts";

const BATCH = 100;
/** A topic's name is the commonest of this many of its newest. */
const WORDINGS = 7;

interface Counted extends Omit<Topic, "name" | "lacking" | "questions"> {
  total: number;
  newest: [name: string, lacking: Topic["lacking"], question: string][];
}

interface Unanswered {
  id: string;
  question: string;
  queries: string[];
  lacking: Topic["lacking"];
}

/** Gives the newest unanswered questions their topics. Any instance would give the same. */
export async function nameTopics(db: Queryable): Promise<void> {
  const rows = await db.query<Unanswered>(sql`
    select turn_id as id, question, queries, lacking from unanswered
    where topic is null
    order by created_at desc
    limit ${BATCH}`);
  if (rows.length === 0) return;

  const named = rows.map(({ id, question, queries, lacking }) => ({
    id,
    // For a fact, the search was only for the product that it is about.
    ...topicAsked(question, lacking === "product" ? queries[0] : undefined),
  }));
  await db.query(sql`
    update unanswered set topic = named.key, topic_name = named.name
    from json_to_recordset(${JSON.stringify(named)}) as named (id uuid, key text, name text)
    where turn_id = named.id and turn_id = any(array(
      select turn_id from unanswered
      where turn_id = any(${rows.map(({ id }) => id)})
      for no key update skip locked
    ))`);
}

export async function listTopics(db: Queryable, scope: Scope, limit: number): Promise<Topics> {
  const { shopId, kinds, from } = scope;
  await nameTopics(db);
  const unreal = sql`select id from conversations where shop_id = ${shopId} and kind <> 'real'`;
  const counted = sql`
    unanswered where shop_id = ${shopId} and created_at >= ${from}
      and conversation_id not in (${unreal} and kind <> all(${kinds}::text[]))`;
  const rows = await db.query<Counted>(sql`
    with askers as (
      select topic, conversation_id, max(created_at) as asked_at
      from ${counted} and topic is not null
      group by topic, conversation_id
    ), top as (
      select
        topic as id, count(*)::int as conversations, max(asked_at) as asked_at,
        count(*) filter (where conversation_id in (${unreal}))::int as samples,
        count(*) over ()::int as total
      from askers
      group by topic
      order by conversations desc, asked_at desc
      limit ${limit}
    )
    select
      id, conversations, samples, total, ${isoTime(sql`asked_at`)} as "lastAskedAt",
      to_json(array(
        select array[topic_name, lacking, left(question, 200)]
        from ${counted} and topic = top.id
        order by created_at desc
        limit ${WORDINGS}
      )) as newest
    from top
    order by conversations desc, asked_at desc`);
  return { from: from.toISOString(), total: rows[0]?.total ?? 0, topics: rows.map(topicOf) };
}

function topicOf({ total: _, newest, ...counts }: Counted): Topic {
  return {
    ...counts,
    name: commonest(newest.map(([name]) => name)),
    lacking: commonest(newest.map(([, lacking]) => lacking)),
    questions: [...new Set(newest.map(([, , question]) => question))].slice(0, 3),
  };
}

function commonest<T>(values: T[]): T {
  const countOf = (value: T): number => values.filter((one) => one === value).length;
  return values.reduce((best, value) => (countOf(value) > countOf(best) ? value : best));
}

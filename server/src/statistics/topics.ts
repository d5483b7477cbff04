import { topicAsked } from "@askshelf/agent";
import type { Topic, Topics } from "@askshelf/protocol";
import { isoTime } from "../archive/originals.ts";
import { type Queryable, sql } from "../database/database.ts";
import type { Scope } from "./scope.ts";

const BATCH = 100;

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
  const rows = await db.query<Topic & { total: number }>(sql`
    with asked as (
      select
        u.topic, u.topic_name, u.lacking, u.conversation_id, u.created_at, c.kind,
        left(u.question, 200) as question
      from unanswered u
      left join conversations c on c.id = u.conversation_id and c.shop_id = ${shopId} and c.kind <> 'real'
      where u.shop_id = ${shopId} and u.created_at >= ${from} and u.topic is not null
        and coalesce(c.kind, 'real') = any(${kinds}::text[])
    )
    select
      topic as id,
      mode() within group (order by topic_name collate "C") as name,
      mode() within group (order by lacking collate "C") as lacking,
      count(distinct conversation_id)::int as conversations,
      count(distinct conversation_id) filter (where kind = 'sample')::int as samples,
      ${isoTime(sql`max(created_at)`)} as "lastAskedAt",
      (array_agg(question order by created_at desc))[:10] as questions,
      count(*) over ()::int as total
    from asked
    group by topic
    order by conversations desc, max(created_at) desc
    limit ${limit}`);
  return {
    from: from.toISOString(),
    total: rows[0]?.total ?? 0,
    topics: rows.map(({ total: _, questions, ...topic }) => ({
      ...topic,
      questions: [...new Set(questions)].slice(0, 3),
    })),
  };
}

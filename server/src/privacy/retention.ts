import { type Database, type Queryable, queryOne, sql } from "../database/database.ts";
import { dropFactsOf } from "../profiles/change-profile.ts";

const BATCH = 100;

/** Of `conversations c`. A complaint must not vanish before it is dealt with. */
const HAS_NO_OPEN_CASE = sql`not exists (
  select from cases where conversation_id = c.id and closed_at is null
)`;

export async function setKeepDays(
  db: Queryable,
  shopId: string,
  days: number | null,
): Promise<void> {
  await db.query(sql`update shops set keep_days = ${days} where id = ${shopId}`);
}

export async function getKeepDays(db: Queryable, shopId: string): Promise<number | null> {
  const statement = sql`select keep_days as days from shops where id = ${shopId}`;
  return (await queryOne<{ days: number | null }>(db, statement)).days;
}

export async function countLapsed(db: Queryable, shopId: string, days: number): Promise<number> {
  const statement = sql`
    select count(*)::int from conversations c
    where shop_id = ${shopId} and updated_at < now() - make_interval(days => ${days})
      and ${HAS_NO_OPEN_CASE}`;
  return (await queryOne<{ count: number }>(db, statement)).count;
}

/**
 * Deletes some of the conversations that have been silent for longer than their shop keeps them.
 */
export async function dropLapsedConversations(db: Database): Promise<void> {
  const owners = await db.query<{ visitorId: string }>(sql`
    select distinct lapsed.visitor_id as "visitorId"
    from shops s
    cross join lateral (
      select visitor_id from conversations c
      where shop_id = s.id and updated_at < now() - make_interval(days => s.keep_days)
        and ${HAS_NO_OPEN_CASE}
      -- By the index. Unordered, PostgreSQL hopes for early matches and reads the whole table.
      order by updated_at
      limit ${BATCH}
    ) lapsed
    where s.keep_days is not null`);
  for (const { visitorId } of owners) await db.transaction((tx) => dropLapsedOf(tx, visitorId));
}

async function dropLapsedOf(tx: Queryable, visitorId: string): Promise<void> {
  await tx.query(sql`select from visitors where id = ${visitorId} for no key update`);
  const dropped = await tx.query<{ id: string }>(sql`
    delete from conversations c
    using shops s
    where c.visitor_id = ${visitorId} and s.id = c.shop_id
      and c.updated_at < now() - make_interval(days => s.keep_days) and ${HAS_NO_OPEN_CASE}
    returning c.id`);
  await dropFactsOf(
    tx,
    visitorId,
    dropped.map(({ id }) => id),
  );

  // A removal only hides words that were written before it.
  await tx.query(sql`
    delete from removed_facts r
    where visitor_id = ${visitorId} and not exists (
      select from conversations where visitor_id = r.visitor_id and created_at < r.removed_at
    )`);
}

import type { Origin, ProfileEntry, Removal } from "@askshelf/agent";
import type { Sql } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { isoTime } from "../iso-time.ts";

export interface Said extends Origin {
  text: string;
}

export interface StoredProfile {
  /** Null if the profile was registered, and is now missing or not what was written. */
  entries: ProfileEntry[] | null;
  removals: Removal[];
  /** Oldest first. */
  unread: (Said & { readByRules: boolean })[];
}

/** The visitor's id is part of it, so that another person's profile does not pass either. */
function checksumOf(visitorId: Sql, entries: Sql): Sql {
  return sql`sha256(convert_to(${visitorId}::text || ${entries}::text, 'UTF8'))`;
}

/** Of `visitors v left join profiles p`. */
const IS_WHOLE = sql`
  v.profile_checksum is not distinct from ${checksumOf(sql`v.id`, sql`p.entries`)}`;

const SAID = sql`
  m.conversation_id as "conversationId", m.id as "messageId", m.text,
  ${isoTime(sql`m.created_at`)} as "saidAt"`;

/** Undefined if the visitor has been erased. */
export async function readProfile(
  db: Queryable,
  visitorId: string,
): Promise<StoredProfile | undefined> {
  const [profile] = await db.query<StoredProfile>(sql`
    select
      case when ${IS_WHOLE} then coalesce(p.entries, '[]') end as entries,
      array(
        select to_json(removal) from (
          select kind, subject, ${isoTime(sql`removed_at`)} as "removedAt"
          from removed_facts
          where visitor_id = v.id
        ) removal
      ) as removals,
      array(
        select to_json(unread) from (
          select ${SAID}, u.read_by_rules as "readByRules"
          from conversations c
          join unread_messages u on u.conversation_id = c.id
          join messages m on m.conversation_id = c.id and m.id = u.message_id
          where c.visitor_id = v.id
          order by m.created_at
        ) unread
      ) as unread
    from visitors v
    left join profiles p on p.visitor_id = v.id
    where v.id = ${visitorId}`);
  return profile;
}

/** Every change to a profile first takes this lock. */
export async function lockProfile(
  tx: Queryable,
  visitorId: string,
): Promise<StoredProfile | undefined> {
  await tx.query(sql`select from visitors where id = ${visitorId} for no key update`);
  return readProfile(tx, visitorId);
}

export async function saveProfile(
  tx: Queryable,
  visitorId: string,
  entries: ProfileEntry[],
): Promise<void> {
  await tx.query(sql`
    with saved as (
      insert into profiles (visitor_id, entries) values (${visitorId}, ${JSON.stringify(entries)})
      on conflict (visitor_id) do update set entries = excluded.entries
      returning visitor_id, entries
    )
    update visitors
    set profile_checksum = ${checksumOf(sql`saved.visitor_id`, sql`saved.entries`)}
    from saved
    where id = saved.visitor_id`);
}

export function readAllSaid(db: Queryable, visitorId: string): Promise<Said[]> {
  return db.query<Said>(sql`
    select ${SAID}
    from conversations c
    join messages m on m.conversation_id = c.id and m.role = 'shopper'
    where c.visitor_id = ${visitorId}
    order by m.created_at`);
}

/** The ids of the visitors whose profile is missing or damaged. */
export async function findDamagedProfiles(db: Queryable): Promise<string[]> {
  const rows = await db.query<{ id: string }>(sql`
    select v.id
    from visitors v
    left join profiles p on p.visitor_id = v.id
    where not (${IS_WHOLE})`);
  return rows.map(({ id }) => id);
}

import type {
  ConversationFilters,
  InboxPage,
  InboxRow,
  InboxStatus,
  InboxView,
} from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Actor, userIdOf } from "../access/caller.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { cursorOf, type Listed, type PageQuery, pageOf, placeOf } from "../database/paging.ts";
import { isoTime } from "../iso-time.ts";
import { passing } from "./filters.ts";

const MOST_CALLS = 20;

/** Those owed a reply come emergencies first, then longest waiting. Others come newest first. */
export async function listInbox(
  db: Queryable,
  actor: Actor,
  { view, after, limit, ...filters }: { view: InboxView } & PageQuery & ConversationFilters,
): Promise<InboxPage> {
  const [time, direction, beyond] =
    view === "waiting" || view === "missed"
      ? [sql`place_in_queue(c.waiting_since, c.emergency)`, sql`asc`, sql`>`]
      : [sql`c.updated_at`, sql`desc`, sql`<`];

  const listed = await db.query<Listed<InboxRow>>(sql`
    select ${rowJson(actor)} as row, ${cursorOf(time, sql`c.id`)} as cursor
    from (
      select * from conversations c
      where ${isIn(view, actor)} and ${await passing(db, actor.shop.id, filters)}
        ${after ? sql`and (${time}, c.id) ${beyond} ${placeOf(after)}` : sql``}
      order by ${time} ${direction}, c.id ${direction}
      limit ${limit + 1}
    ) c
    order by ${time} ${direction}, c.id ${direction}`);
  const { rows, next } = pageOf(listed, limit);
  return { conversations: rows, next };
}

export function readStatus(db: Queryable, actor: Actor): Promise<InboxStatus> {
  const count = (view: InboxView): Sql => sql`(
    select count(*) from conversations c
    where c.shop_id = ${actor.shop.id} and ${isIn(view, actor)}
  )`;
  const statement = sql`
    select
      json_build_object(
        'waiting', ${count("waiting")}, 'mine', ${count("mine")}, 'missed', ${count("missed")}
      ) as counts,
      array(
        select ${rowJson(actor)}
        from conversations c
        where c.shop_id = ${actor.shop.id} and c.waiting_since is not null
          and (c.assignee_id is null or c.assignee_id = ${userIdOf(actor)})
        order by c.waiting_since desc
        limit ${MOST_CALLS}
      ) as calls`;
  return queryOne(db, statement);
}

function isIn(view: InboxView, actor: Actor): Sql {
  return {
    // A shopper whom only a script has answered, or whose holder has gone, is waiting too.
    waiting: sql`c.waiting_since is not null
      and (c.state = 'waiting' or c.state = 'human' and c.assignee_id is null)`,
    mine: sql`c.assignee_id = ${userIdOf(actor)}`,
    missed: sql`c.waiting_since is not null and c.missed`,
    all: sql`c.last_event > 0`,
  }[view];
}

/** A row of `conversations c` as an `InboxRow`. */
export function rowJson(actor: Actor): Sql {
  return sql`json_build_object(
    'id', c.id, 'state', c.state, 'locale', c.locale, 'missed', c.missed,
    'emergency', c.emergency, 'kind', c.kind, 'shopperId', c.visitor_id,
    'handedOff', (select count(*) > 0 from handoffs where conversation_id = c.id),
    'thumbsDown', (
      select count(*) > 0 from messages where conversation_id = c.id and rating = 'down'
    ),
    'updatedAt', ${isoTime(sql`c.updated_at`)},
    'waitingSince', ${isoTime(sql`c.waiting_since`)},
    'shopperName', (
      select coalesce(claims ->> 'name', subject) from visitors where id = c.visitor_id
    ),
    'assignee', (
      select json_build_object('id', id, 'name', display_name) from users where id = c.assignee_id
    ),
    'title', coalesce((
      select left(text, 80) from messages
      where conversation_id = c.id and role = 'shopper'
      order by turn
      limit 1
    ), ''),
    'last', (
      select json_build_object(
        'role', role, 'text', left(coalesce(nullif(text, ''), cards -> 0 ->> 'title'), 120)
      )
      from messages
      where conversation_id = c.id and role <> 'system'
      order by turn desc, position desc
      limit 1
    ),
    'unread', (
      select count(*) from (
        select from messages
        where conversation_id = c.id and role = 'shopper' and (c.state <> 'ai' or c.missed)
          and position > coalesce((
            select position from staff_reads
            where conversation_id = c.id and user_id = ${userIdOf(actor)}
          ), 0)
        limit 99
      ) unread
    )
  )`;
}

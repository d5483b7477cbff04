import type {
  ConversationState,
  InboxPage,
  InboxRow,
  InboxStatus,
  InboxView,
} from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import type { Actor } from "../access/caller.ts";
import { isoTime } from "../archive/originals.ts";
import { queryOfTerms } from "../conversations/message-terms.ts";
import { storable } from "../conversations/storable.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";

const MOST_CALLS = 20;

/** The microseconds of the sort time and the id of a page's last row. */
export const CURSOR = /^(\d{1,17})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export interface Listing {
  view: InboxView;
  state?: ConversationState;
  q?: string;
  after?: string;
  limit: number;
}

/** Those that are owed a reply come longest waiting first, and the others newest first. */
export async function listInbox(db: Queryable, actor: Actor, listing: Listing): Promise<InboxPage> {
  const { view, state, q, after, limit } = listing;
  const [time, direction, beyond] =
    view === "waiting" || view === "missed"
      ? [sql`c.waiting_since`, sql`asc`, sql`>`]
      : [sql`c.updated_at`, sql`desc`, sql`<`];
  const [, microseconds, lastId] = CURSOR.exec(after ?? "") ?? [];
  const afterTime = sql`timestamptz 'epoch' + ${microseconds}::bigint * interval '1 microsecond'`;

  const rows = await db.query<{ row: InboxRow; cursor: string }>(sql`
    select ${rowJson(actor)} as row, (extract(epoch from ${time}) * 1e6)::bigint || '_' || c.id as cursor
    from (
      select * from conversations c
      where c.shop_id = ${actor.shop.id} and ${isIn(view, actor)}
        ${state ? sql`and c.state = ${state}` : sql``}
        ${q ? sql`and c.id in (${matching(storable(q), actor.shop.id)})` : sql``}
        ${after ? sql`and (${time}, c.id) ${beyond} (${afterTime}, ${lastId})` : sql``}
      order by ${time} ${direction}, c.id ${direction}
      limit ${limit + 1}
    ) c
    order by ${time} ${direction}, c.id ${direction}`);
  const page = rows.slice(0, limit);
  const next = rows.length > limit ? (page.at(-1)?.cursor ?? null) : null;
  return { conversations: page.map(({ row }) => row), next };
}

export function readStatus(db: Queryable, actor: Actor): Promise<InboxStatus> {
  const count = (view: InboxView): Sql =>
    sql`(select count(*) from conversations c where c.shop_id = ${actor.shop.id} and ${isIn(view, actor)})`;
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

/** An API key holds no conversation. */
export function userIdOf({ kind, id }: Actor): string | null {
  return kind === "user" ? id : null;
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

/** By what people wrote, the contact that the shopper left, or their name or id at the shop. */
function matching(text: string, shopId: string): Sql {
  const holds = (column: Sql): Sql => sql`strpos(lower(${column}), lower(${text})) > 0`;
  return sql`
    select conversation_id from messages
    where shop_id = ${shopId} and terms @@ ${queryOfTerms(text)}::tsquery
    union
    select id from conversations where shop_id = ${shopId} and ${holds(sql`contact`)}
    union
    select theirs.id
    from visitors v
    join conversations theirs on theirs.visitor_id = v.id
    where v.shop_id = ${shopId} and v.issuer is not null
      and ${holds(sql`concat_ws(' ', v.subject, v.claims ->> 'name', v.claims ->> 'email')`)}`;
}

/** A row of `conversations c` as an `InboxRow`. */
export function rowJson(actor: Actor): Sql {
  return sql`json_build_object(
    'id', c.id, 'state', c.state, 'locale', c.locale, 'missed', c.missed,
    'updatedAt', ${isoTime(sql`c.updated_at`)},
    'waitingSince', ${isoTime(sql`c.waiting_since`)},
    'shopperName', (select coalesce(claims ->> 'name', subject) from visitors where id = c.visitor_id),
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
            select position from staff_reads where conversation_id = c.id and user_id = ${userIdOf(actor)}
          ), 0)
        limit 99
      ) unread
    )
  )`;
}

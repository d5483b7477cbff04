import type { ConversationFilters } from "@askshelf/protocol";
import { join, type Sql } from "sql-template-tag";
import { queryOfTerms } from "../conversations/message-terms.ts";
import { type Queryable, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";

const MOST_MATCHES = 2000;

/** A condition on `conversations c`. */
export async function passing(
  db: Queryable,
  shopId: string,
  filters: ConversationFilters,
): Promise<Sql> {
  const { q, from, to, state, locale, kind, shopper, topic, handedOff, thumbsDown } = filters;
  const handoffs = sql`select from handoffs where conversation_id = c.id`;
  const disliked = sql`
    select conversation_id from messages where shop_id = ${shopId} and rating = 'down'`;
  const conditions = [
    sql`c.shop_id = ${shopId}`,
    from && sql`c.updated_at >= ${new Date(from)}`,
    to && sql`c.updated_at < ${new Date(to)}`,
    state && sql`c.state = ${state}`,
    locale && sql`c.locale = ${locale}`,
    kind && sql`c.kind = ${kind}::text`,
    shopper && sql`c.visitor_id = ${shopper}`,
    handedOff === true && sql`exists (${handoffs})`,
    handedOff === false && sql`not exists (${handoffs})`,
    // As an array, the few are fetched first, and not looked for in every conversation.
    thumbsDown === true && sql`c.id = any(array(${disliked}))`,
    thumbsDown === false && sql`not exists (${disliked} and conversation_id = c.id)`,
    topic &&
      sql`c.id in (
        select conversation_id from unanswered
        where shop_id = ${shopId} and topic = ${storable(topic)}
          and created_at >= ${from ? new Date(from) : "-infinity"}
      )`,
    q && (await matching(db, shopId, storable(q))),
  ];
  return join(conditions.filter(Boolean), " and ");
}

/**
 * By what people wrote, the contact that the shopper left, or their name or id at the shop.
 * The planner cannot tell how common a word is. So a few matches are fetched, and if there are
 * many, each conversation is tested in turn, which soon fills a page.
 */
async function matching(db: Queryable, shopId: string, text: string): Promise<Sql> {
  const isWritten = sql`terms @@ ${queryOfTerms(text)}::tsquery`;
  const isContact = sql`strpos(lower(contact), lower(${text})) > 0`;
  const isName = sql`strpos(names, lower(${text})) > 0`;
  // Materialized, or the limit would tempt the planner to read every message.
  const matches = await db.query<{ id: string }>(sql`
    with written as materialized (
      select conversation_id as id from messages where shop_id = ${shopId} and ${isWritten}
    ), named as materialized (
      select id from visitors where shop_id = ${shopId} and issuer is not null and ${isName}
    )
    select id from written
    union all
    select id from conversations where shop_id = ${shopId} and contact is not null and ${isContact}
    union all
    select unnest(array(select id from conversations where visitor_id = named.id)) from named
    limit ${MOST_MATCHES}`);
  if (matches.length < MOST_MATCHES) return sql`c.id = any(${matches.map(({ id }) => id)})`;

  return sql`(
    ${isContact}
    or (select bool_or(${isWritten} is true) from messages where conversation_id = c.id)
    or (select ${isName} from visitors where id = c.visitor_id)
  )`;
}

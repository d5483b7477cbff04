import { factsOf } from "@askshelf/agent";
import type { ShopperData } from "@askshelf/protocol";
import { readNotes } from "../archive/notes.ts";
import { listMessages } from "../conversations/messages.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { withRulesOn } from "../profiles/current-profile.ts";
import { readProfile } from "../profiles/profile-rows.ts";
import { exportProposals } from "../proposals/export-proposals.ts";
import type { Visitor } from "../visitors/visitors.ts";

/**
 * The JSON of `ShopperData`, a conversation at a time, so that a long history takes little memory.
 */
export async function* exportShopper(db: Queryable, visitor: Visitor): AsyncGenerator<string> {
  const { entries = [], removals = [], unread = [] } = (await readProfile(db, visitor.id)) ?? {};
  const head: Omit<ShopperData, "conversations"> = {
    exportedAt: new Date().toISOString(),
    shop: visitor.shop.id,
    identity: visitor.identity,
    profile: entries && { facts: factsOf(withRulesOn(unread, entries, removals)) },
    removedFacts: removals,
  };
  yield `${JSON.stringify(head, null, 1).slice(0, -2)},\n "conversations": [`;

  const conversations = await db.query<{ id: string }>(sql`
    select id from conversations where visitor_id = ${visitor.id} order by created_at`);
  for (const [place, { id }] of conversations.entries()) {
    yield (place > 0 ? "," : "") + JSON.stringify(await exportConversation(db, id), null, 1);
  }
  yield "]\n}\n";
}

async function exportConversation(
  db: Queryable,
  id: string,
): Promise<ShopperData["conversations"][0]> {
  const pages = await db.query<{ id: string; page: unknown }>(sql`
    select id, page from messages where conversation_id = ${id} and page is not null`);
  const lookups = await db.query(sql`
    select message_id as "messageId", lookups from turns
    where conversation_id = ${id}
    order by started_at`);
  const { contact } = await queryOne<{ contact: string | null }>(
    db,
    sql`select contact from conversations where id = ${id}`,
  );
  const ratings = await db.query(sql`
    select score, comment from handoffs
    where conversation_id = ${id} and score is not null
    order by id`);
  const clicks = await db.query<{ id: string }>(sql`
    select product_id as id from card_clicks where conversation_id = ${id}`);
  const cases = await db.query(sql`
    select
      number, state, topic, reference, summary, results,
      created_at as "createdAt", closed_at as "closedAt"
    from cases
    where conversation_id = ${id}
    order by number`);
  return {
    id,
    cases,
    contact,
    ratings,
    clicks: clicks.map(({ id }) => id),
    messages: await listMessages(db, id),
    pages: Object.fromEntries(pages.map(({ id, page }) => [id, page])),
    lookups,
    proposals: await exportProposals(db, id),
    notes: await readNotes(db, id),
  };
}

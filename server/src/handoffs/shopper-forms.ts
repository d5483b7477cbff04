import type { ServiceRating } from "@askshelf/protocol";
import { raiseAlert } from "../alerts/raise-alert.ts";
import type { ConversationRow } from "../conversations/conversations.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { NOTICES } from "./notices.ts";
import { tell } from "./transitions.ts";

/** Sent twice, it is stored and acknowledged once. */
export async function leaveContact(
  tx: Queryable,
  conversation: ConversationRow,
  given: string,
): Promise<void> {
  const { id, state, missed, locale } = conversation;
  if (state === "ai" && !missed) {
    throw new Refusal("invalid_request", "Ask for a person first; nobody would see this contact.");
  }
  const contact = storable(given).replace(/\s+/g, " ");
  const { old, wasAsked } = await queryOne<{ old: string | null; wasAsked: boolean }>(
    tx,
    sql`
      select
        contact as old,
        exists (
          select from messages where conversation_id = ${id} and asks = 'contact'
        ) as "wasAsked"
      from conversations
      where id = ${id}`,
  );
  if (old === contact && !wasAsked) return;
  await tx.query(sql`update conversations set contact = ${contact} where id = ${id}`);
  await tell(tx, id, NOTICES[locale].contactKept(contact));
  // A correction is no news.
  if (old === null || wasAsked) {
    await raiseAlert(tx, conversation, { type: "handoff.contact_left" });
  }
}

/** Rates the last ended service in which staff replied. Rating again replaces the score. */
export async function rateService(
  tx: Queryable,
  { id, locale }: ConversationRow,
  { score, comment }: ServiceRating,
): Promise<void> {
  const [service] = await tx.query<{ id: string; score: number | null }>(sql`
    select id, score from handoffs
    where conversation_id = ${id} and replied_at is not null and ended_at is not null
    order by id desc
    limit 1`);
  if (!service) {
    throw new Refusal("invalid_request", "There is no ended chat with a person to rate.");
  }
  await tx.query(sql`
    update handoffs set score = ${score}, comment = ${comment ? storable(comment) : null}
    where id = ${service.id}`);
  if (service.score === null) await tell(tx, id, NOTICES[locale].rated);
}

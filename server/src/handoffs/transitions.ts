import { randomUUID } from "node:crypto";
import type { Message } from "@askshelf/protocol";
import { raiseAlert } from "../alerts/raise-alert.ts";
import type { ConversationRow } from "../conversations/conversations.ts";
import { addMessage, withdrawForms } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { getServiceSettings } from "../shops/get-service-settings.ts";
import { handOverRunningTurn } from "../turns/turn-rows.ts";
import { describeOpening, NOTICES } from "./notices.ts";
import { openingAt } from "./opening-hours.ts";
import { tellIfEmergency } from "./tell-emergency.ts";

// The state machine of who holds a conversation. Each step needs the conversation's lock.
//
//   ai ── the shopper asks ──▶ waiting ── staff reply ──▶ human
//   ai ── staff reply ──▶ human
//   waiting, human ── staff end it, the shopper leaves, or nobody answers in time ──▶ ai

export type Ending = "released" | "left" | "lapsed";

/** Outside opening hours the AI goes on, and the request is missed at once. */
export async function requestPerson(
  tx: Queryable,
  conversation: ConversationRow,
  address: string,
): Promise<void> {
  const { id, shopId, state, locale } = conversation;
  if (state !== "ai") return;
  const { hours, firstReplySeconds } = await getServiceSettings(tx, shopId);
  const opening = openingAt(hours, new Date());
  if (opening !== "open") {
    const when = opening && hours ? describeOpening(opening, hours.timeZone, locale) : undefined;
    return missWhileClosed(tx, conversation, NOTICES[locale].closed(when));
  }

  await pauseAi(tx, conversation);
  await tx.query(sql`
    update conversations
    set state = 'waiting', missed = false, waiting_since = now(),
      waiting_until = now() + make_interval(secs => ${firstReplySeconds})
    where id = ${id}`);
  await tx.query(sql`
    insert into handoffs (shop_id, conversation_id, requested_at, address)
    values (${shopId}, ${id}, now(), ${address})`);
  await tell(tx, id, NOTICES[locale].waiting);
  await raiseAlert(tx, conversation, { type: "handoff.requested" });
}

async function pauseAi(tx: Queryable, { id, locale }: ConversationRow): Promise<void> {
  const unanswered = await handOverRunningTurn(tx, id);
  if (unanswered) await tellIfEmergency(tx, id, unanswered, locale);
}

async function missWhileClosed(
  tx: Queryable,
  conversation: ConversationRow,
  notice: string,
): Promise<void> {
  const { id, shopId, missed, lastEvent } = conversation;
  const justTold = await tx.query(sql`
    select from messages
    where conversation_id = ${id} and event = ${lastEvent} and text = ${notice}`);
  if (justTold.length > 0) return;

  if (!missed) {
    await tx.query(
      sql`update conversations set missed = true, waiting_since = now() where id = ${id}`,
    );
    await tx.query(sql`
      insert into handoffs (shop_id, conversation_id, requested_at, ended_at, ending)
      values (${shopId}, ${id}, now(), now(), 'closed')`);
    await raiseAlert(tx, conversation, { type: "handoff.missed", reason: "closed" });
  }
  await tell(tx, id, notice, "contact");
}

/** A staff message is about to be added. `userId` is null for an API key. */
export async function staffReplies(
  tx: Queryable,
  conversation: ConversationRow,
  userId: string | null,
): Promise<void> {
  const { id, shopId, state } = conversation;
  if (state === "ai") {
    await pauseAi(tx, conversation);
    await withdrawForms(tx, id);
  }
  await tx.query(sql`
    update conversations
    set state = 'human', missed = false, waiting_since = null, waiting_until = null,
      assignee_id = coalesce(assignee_id, ${userId})
    where id = ${id}`);
  await tx.query(sql`
    insert into handoffs as old (shop_id, conversation_id, replied_at, user_id)
    values (${shopId}, ${id}, now(), ${userId})
    on conflict (conversation_id) where ended_at is null
    do update set replied_at = coalesce(old.replied_at, now()), user_id = excluded.user_id,
      address = null`);
}

/** The first message that staff leave unanswered starts the clock. Later ones do not restart it. */
export async function shopperWrites(
  tx: Queryable,
  { id, shopId, state }: ConversationRow,
  address: string,
): Promise<void> {
  await tx.query(sql`
    update handoffs set address = ${address} where conversation_id = ${id} and ended_at is null`);
  if (state !== "human") return;
  const { nextReplySeconds } = await getServiceSettings(tx, shopId);
  await tx.query(sql`
    update conversations
    set waiting_since = now(), waiting_until = now() + make_interval(secs => ${nextReplySeconds})
    where id = ${id} and waiting_until is null`);
}

/** Where the shopper last wrote from, if they are waiting for a reply. */
export async function waitingAddress(
  tx: Queryable,
  conversationId: string,
): Promise<string | undefined> {
  const [open] = await tx.query<{ address: string | null }>(sql`
    select address from handoffs where conversation_id = ${conversationId} and ended_at is null`);
  return open?.address ?? undefined;
}

export async function returnToAi(
  tx: Queryable,
  { id, shopId, state, locale }: ConversationRow,
  ending: Ending,
): Promise<void> {
  const missed = ending === "lapsed";
  await tx.query(sql`
    update conversations
    set state = 'ai', assignee_id = null, waiting_until = null, missed = ${missed},
      waiting_since = case when ${missed} then waiting_since end,
      emergency = emergency and ${ending !== "released"}
    where id = ${id}`);
  await tx.query(sql`
    update handoffs set ended_at = now(), ending = ${ending}, address = null
    where conversation_id = ${id} and ended_at is null`);
  if (missed) await raiseAlert(tx, { id, shopId }, { type: "handoff.missed", reason: "timeout" });

  const notices = NOTICES[locale];
  if (missed) await tell(tx, id, notices.lapsed, "contact");
  else if (state === "human") await tell(tx, id, notices.ended, "rating");
  else await tell(tx, id, notices.resumed);
}

/** Adds a notice. Only the newest can hold a form. */
export async function tell(
  tx: Queryable,
  conversationId: string,
  text: string,
  asks?: Message["asks"],
): Promise<void> {
  await withdrawForms(tx, conversationId);
  await addMessage(tx, conversationId, { id: randomUUID(), role: "system", text, asks });
}

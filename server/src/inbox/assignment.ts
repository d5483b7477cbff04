import { randomUUID } from "node:crypto";
import type { Colleague } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { raiseAlert } from "../alerts/raise-alert.ts";
import {
  type ConversationRow,
  lockConversation,
  nudgeWatchers,
} from "../conversations/conversations.ts";
import { withdrawForms } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { giveBackToAi } from "../handoffs/back-to-ai.ts";
import type { Services } from "../services.ts";
import { addNote } from "./notes.ts";

export function listColleagues(db: Queryable, shopId: string): Promise<Colleague[]> {
  return db.query(sql`
    select u.id, u.display_name as name
    from users u
    join user_roles r on r.user_id = u.id
    where r.shop_id = ${shopId} and not u.disabled
    order by u.display_name`);
}

/** Refuses if a colleague holds it. One who can no longer sign in to this shop holds nothing. */
export async function requireNotHeld(
  tx: Queryable,
  conversation: ConversationRow,
  actor: Actor,
): Promise<void> {
  const { id, shopId, assigneeId } = conversation;
  if (!assigneeId || assigneeId === actor.id) return;
  const holder = (await listColleagues(tx, shopId)).find(
    (colleague) => colleague.id === assigneeId,
  );
  if (holder) throw new Refusal("held_by_colleague", `${holder.name} has this conversation.`);
  await tx.query(sql`update conversations set assignee_id = null where id = ${id}`);
}

/** It changes no state: the shopper is told of nobody until someone has written. */
export async function claim(
  tx: Queryable,
  conversation: ConversationRow,
  actor: Actor,
  { takeOver }: { takeOver: boolean },
): Promise<void> {
  if (actor.kind !== "user") {
    throw new Refusal("forbidden", "An API key cannot hold a conversation.");
  }
  if (conversation.assigneeId === actor.id) return;
  if (!takeOver) await requireNotHeld(tx, conversation, actor);
  await assign(tx, conversation.id, actor.id);
  await addNote(tx, conversation.id, actor, { id: randomUUID(), kind: "claimed", text: "" });
}

export async function transfer(
  tx: Queryable,
  conversation: ConversationRow,
  actor: Actor,
  userId: string,
): Promise<void> {
  if (conversation.assigneeId === userId) return;
  if (actor.role === "support") await requireNotHeld(tx, conversation, actor);
  const colleague = (await listColleagues(tx, conversation.shopId)).find(({ id }) => id === userId);
  if (!colleague) throw new Refusal("invalid_request", "This shop has no such colleague.");
  await assign(tx, conversation.id, colleague.id);
  await addNote(tx, conversation.id, actor, {
    id: randomUUID(),
    kind: "transferred",
    text: colleague.name,
  });
  await raiseAlert(tx, conversation, { type: "handoff.transferred", userId: colleague.id });
}

/** Ends the service. If the AI has it already, it is no longer missed, held or flagged. */
export async function release(
  services: Services,
  actor: Actor,
  conversationId: string,
): Promise<void> {
  await giveBackToAi(services, "released", async (tx) => {
    const conversation = await lockConversation(tx, conversationId);
    if (actor.role === "support") await requireNotHeld(tx, conversation, actor);
    if (conversation.state !== "ai") return conversation;

    await tx.query(sql`
      update conversations
      set missed = false, waiting_since = null, assignee_id = null, emergency = false
      where id = ${conversationId}`);
    if (conversation.missed) await withdrawForms(tx, conversationId);
    await nudgeWatchers(tx, conversationId);
    return undefined;
  });
}

async function assign(tx: Queryable, conversationId: string, userId: string): Promise<void> {
  await tx.query(
    sql`update conversations set assignee_id = ${userId} where id = ${conversationId}`,
  );
}

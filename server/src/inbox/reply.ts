import { withWarnings } from "@askshelf/agent";
import type { Card, Message, StaffMessage } from "@askshelf/protocol";
import { type Actor, userIdOf } from "../access/caller.ts";
import { emailIfUnseen } from "../alerts/shopper-email.ts";
import { lockConversation, requireConversation } from "../conversations/conversations.ts";
import { addMessage, findWithReply } from "../conversations/messages.ts";
import { type Queryable, sql } from "../database/database.ts";
import { storableMessage } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { staffReplies } from "../handoffs/transitions.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import { requireNotHeld } from "./assignment.ts";

/** Stores a staff message once under its id. It takes the conversation over, claimed or not. */
export async function replyAsStaff(
  services: Services,
  actor: Actor,
  conversationId: string,
  { id, productIds, ...given }: Required<StaffMessage>,
): Promise<Message> {
  const text = storableMessage(given.text);
  const cards = await cardsFor(services, actor, conversationId, [...new Set(productIds)]);

  return services.db.transaction(async (tx) => {
    const conversation = await lockConversation(tx, conversationId);
    const { message: known } = await findWithReply(tx, conversationId, id);
    if (known?.role === "staff" && known.text === text) return known;
    if (known) {
      throw new Refusal("message_id_reused", "This id belongs to another message; use a new one.");
    }

    await requireNotHeld(tx, conversation, actor);
    await staffReplies(tx, conversation, userIdOf(actor));
    const author = actor.displayName;
    const message = await addMessage(tx, conversationId, {
      id,
      role: "staff",
      text,
      cards,
      author,
    });
    await markRead(tx, actor, conversationId, message.position);
    await emailIfUnseen(tx, conversation, message.position);
    return message;
  });
}

export async function markRead(
  db: Queryable,
  actor: Actor,
  conversationId: string,
  position: number,
): Promise<void> {
  if (actor.kind !== "user") return;
  await db.query(sql`
    insert into staff_reads as old (conversation_id, user_id, position)
    select id, ${actor.id}, least(${position}, last_event)
    from conversations
    where id = ${conversationId}
    on conflict (conversation_id, user_id) do update
    set position = greatest(old.position, excluded.position)`);
}

/** A person's cards come from the catalog and warn the shopper, as the adviser's do. */
async function cardsFor(
  services: Services,
  { shop }: Actor,
  conversationId: string,
  ids: string[],
): Promise<Card[]> {
  if (ids.length === 0) return [];
  const products = await openShelf(services, shop).read(ids.map(storableMessage));
  if (products.length < ids.length) {
    throw new Refusal(
      "invalid_request",
      "One of these products is not, or no longer, in the catalog.",
    );
  }
  const { visitorId, locale } = await requireConversation(services.db, conversationId);
  const { facts } = await currentProfile(services, visitorId);
  return products.map((product) => withWarnings(product, facts, locale));
}

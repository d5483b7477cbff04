import type { Locale, NewMessage, Page } from "@askshelf/protocol";
import { getConversation } from "../conversations/conversations.ts";
import { addMessage, findWithReply, setMessageStatus } from "../conversations/messages.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { storable, storableMessage } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { tellIfEmergency } from "../handoffs/tell-emergency.ts";
import { shopperWrites } from "../handoffs/transitions.ts";
import { markUnread } from "../profiles/unread.ts";
import type { Services } from "../services.ts";
import { acceptQuestion } from "./accept-question.ts";
import { type Acceptance, limitsOf, localeAfter, type Sender } from "./acceptance.ts";
import { hasRunningTurn, newTurn, turnInsertion } from "./turn-rows.ts";

/** Stores a shopper's message once under its id, and begins a turn for it if it needs one. */
export async function acceptMessage(
  services: Services,
  sender: Sender,
  given: NewMessage,
): Promise<Acceptance> {
  const message = { ...given, text: storableMessage(given.text), page: storablePage(given.page) };
  return (
    (await acceptQuestion(services, sender, message)) ??
    services.db.transaction((tx) => acceptAnyMessage(services, tx, sender, message))
  );
}

async function acceptAnyMessage(
  services: Services,
  tx: Queryable,
  sender: Sender,
  { id, text, page, rejoin }: NewMessage,
): Promise<Acceptance> {
  const { visitor } = sender;
  // The lock comes first, so the other two see whatever held it.
  const [conversation, { message: known }, isBusy] = await Promise.all([
    getConversation(tx, visitor, sender.conversationId, { lock: true }),
    findWithReply(tx, sender.conversationId, id),
    hasRunningTurn(tx, sender.conversationId),
  ]);
  const { id: conversationId, state } = conversation;

  if (known && (known.role !== "shopper" || known.text !== text)) {
    throw new Refusal("message_id_reused", "This id belongs to another message; use a new one.");
  }
  // Only a failed message is answered again. One written to a person never starts a turn.
  const isRetry = known?.status === "failed" && !rejoin && state === "ai";
  if (known && !isRetry) {
    // Its turn may have failed before the handoff.
    if (state !== "ai") await tellIfEmergency(tx, conversationId, known, conversation.locale);
    return { conversationId, state, message: known };
  }

  if (state === "ai" && isBusy) {
    throw new Refusal("turn_in_progress", "Wait for the answer to the last message.", {
      retryAfterSeconds: 1,
    });
  }

  const ref = { conversationId, messageId: id };
  const turn = state === "ai" ? newTurn(services, visitor.shop, ref) : undefined;
  const status = turn && "answering";
  const setLocale = sql`
    update conversations set locale = ${localeAfter(text, page)}
    where id = ${conversationId}
    returning locale`;
  // A refusal by the limiter rolls the rest back.
  const [, { locale }, message] = await Promise.all([
    services.limiter.count(tx, limitsOf(sender)),
    queryOne<{ locale: Locale }>(tx, setLocale),
    known
      ? setMessageStatus(tx, conversationId, id, status)
      : addMessage(tx, conversationId, { id, role: "shopper", text, page, status }),
    !known && markUnread(tx, [{ ...ref, text }]),
    turn ? tx.query(turnInsertion(turn)) : shopperWrites(tx, conversation, sender.address),
  ]);
  if (!turn) await tellIfEmergency(tx, conversationId, message, locale);
  return { conversationId, state, message, begun: turn && { turn, locale } };
}

function storablePage(page: Page | undefined): Page | undefined {
  return (
    page && Object.fromEntries(Object.entries(page).map(([key, text]) => [key, storable(text)]))
  );
}

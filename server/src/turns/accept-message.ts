import { languageOf, localeOfTag } from "@askshelf/agent";
import type { ConversationState, Locale, Message, NewMessage, Page } from "@askshelf/protocol";
import { getConversation } from "../conversations/conversations.ts";
import { addMessage, findWithReply, setMessageStatus } from "../conversations/messages.ts";
import { sql } from "../database/database.ts";
import { storable, storableMessage } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { shopperWrites } from "../handoffs/transitions.ts";
import { markUnread } from "../profiles/unread.ts";
import type { Services } from "../services.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { addTurn, hasRunningTurn, type TurnRef } from "./turn-rows.ts";

export interface Sender {
  visitor: Visitor;
  address: string;
  conversationId: string;
}

export interface Acceptance {
  conversationId: string;
  state: ConversationState;
  message: Message;
  /** Set when this call began a turn, which the caller must now run. */
  begun?: { turn: TurnRef; locale: Locale };
}

/** Stores a shopper's message once under its id, and begins a turn for it if it needs one. */
export async function acceptMessage(
  { db, limiter, instance, settings }: Services,
  sender: Sender,
  { id, page, rejoin, ...given }: NewMessage,
): Promise<Acceptance> {
  const { visitor } = sender;
  const text = storableMessage(given.text);

  return db.transaction(async (tx) => {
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
    if (known && !isRetry) return { conversationId, state, message: known };

    if (state === "ai" && isBusy) {
      throw new Refusal("turn_in_progress", "Wait for the answer to the last message.", {
        retryAfterSeconds: 1,
      });
    }

    const isFirst = conversation.lastEvent === 0;
    const locale = languageOf(text, (isFirst && localeOfTag(page?.locale)) || conversation.locale);
    const status = state === "ai" ? "answering" : undefined;
    // As the database spells it, which the turn's followers go by.
    const ref = { conversationId, messageId: id.toLowerCase() };
    // A refusal by the limiter rolls the rest back.
    const [, message, turn] = await Promise.all([
      limiter.count(tx, { messagesPerVisitor: visitor.id, messagesPerAddress: sender.address }),
      known
        ? setMessageStatus(tx, conversationId, id, status)
        : addMessage(tx, conversationId, {
            id,
            role: "shopper",
            text,
            page: storablePage(page),
            status,
          }),
      status &&
        addTurn(tx, {
          ...ref,
          shop: visitor.shop,
          instanceId: instance.id,
          seconds: settings.turnSeconds,
        }),
      !known && markUnread(tx, [{ ...ref, text }]),
      locale !== conversation.locale &&
        tx.query(sql`update conversations set locale = ${locale} where id = ${conversationId}`),
    ]);
    if (!turn) await shopperWrites(tx, conversation);
    return { conversationId, state, message, begun: turn && { turn, locale } };
  });
}

function storablePage(page: Page | undefined): Page | undefined {
  return (
    page && Object.fromEntries(Object.entries(page).map(([key, text]) => [key, storable(text)]))
  );
}

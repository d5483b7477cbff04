import type { ConversationDetails, InboxEvent } from "@askshelf/protocol";
import type { StaffClient } from "./client.ts";
import { type OpenConversation, type Outgoing, withMessage } from "./inbox-snapshot.ts";

const TYPING_LASTS_MS = 5000;

export interface ConversationKeeper {
  take(event: Exclude<InboxEvent, { type: "status" }>): void;
  /** Runs a request that answers with a conversation's details. */
  change(id: string, request: () => Promise<ConversationDetails>): Promise<void>;
  deliver(item: Outgoing, signal: AbortSignal): Promise<void>;
}

/** Keeps the open conversation current, from the stream and from the answers to requests. */
export function createConversationKeeper(
  client: StaffClient,
  current: () => OpenConversation | undefined,
  update: (change: Partial<OpenConversation>) => void,
): ConversationKeeper {
  let typingEnds: ReturnType<typeof setTimeout> | undefined;

  const keeper: ConversationKeeper = {
    take(event) {
      const { messages = [], shopperTyping } = current() ?? {};
      if (event.type === "details") update({ details: event.details });
      else if (event.type === "gone") update({ gone: true, details: undefined, messages: [] });
      else if (event.type === "message") {
        update({
          messages: withMessage(messages, event.message),
          shopperTyping: shopperTyping && event.message.role !== "shopper",
        });
      } else if (event.type === "typing") {
        clearTimeout(typingEnds);
        typingEnds = setTimeout(() => update({ shopperTyping: false }), TYPING_LASTS_MS);
        update({ shopperTyping: true });
      }
    },

    async change(id, request) {
      const before = current()?.details;
      const details = await request();
      const now = current()?.details;
      if (now?.id !== id) return;
      // What the stream has sent meanwhile may be newer. Notes are only ever added.
      if (now === before) update({ details });
      else if (details.notes.length > now.notes.length) {
        update({ details: { ...now, notes: details.notes } });
      }
    },

    async deliver({ id, conversationId, kind, text, productIds }, signal) {
      if (kind === "note") {
        const input = { id: conversationId, body: { id, text } };
        return keeper.change(conversationId, () =>
          client.call("POST /conversations/:id/notes", input, { signal }),
        );
      }
      const input = { id: conversationId, body: { id, text, productIds } };
      const { message } = await client.call("POST /conversations/:id/messages", input, { signal });
      const open = current();
      if (open?.id === conversationId) update({ messages: withMessage(open.messages, message) });
    },
  };
  return keeper;
}

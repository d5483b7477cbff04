import type { Conversation } from "@askshelf/protocol";
import { type ChatSnapshot, changeForStored, EMPTY_CHAT } from "./chat-snapshot.ts";
import type { Client } from "./client.ts";
import { isAskshelfError } from "./errors.ts";
import type { Update } from "./store.ts";

/** The session names the current conversation, and any tab may change it at any time. */
export interface ChatReader {
  /** Empties the snapshot if the session has moved on. Returns the session's conversation. */
  dropIfLeft(): string | undefined;
  /** Puts the session's conversation in the snapshot. */
  read(signal: AbortSignal): Promise<Conversation | undefined>;
  /** Starts a conversation if there is none. */
  conversationToWriteIn(signal: AbortSignal): Promise<string>;
}

export function createChatReader(
  client: Client,
  current: () => ChatSnapshot,
  update: Update<ChatSnapshot>,
  onLeave: () => void,
): ChatReader {
  const { session } = client;

  function dropIfLeft(): string | undefined {
    const wanted = session.read().conversationId;
    const { conversationId, sending } = current();
    if (conversationId && conversationId !== wanted) {
      if (!sending) onLeave();
      update({ ...EMPTY_CHAT, sending });
    }
    return wanted;
  }

  async function read(signal: AbortSignal): Promise<Conversation | undefined> {
    for (let id = dropIfLeft(); id; id = dropIfLeft()) {
      const before = current().messages;
      try {
        const stored = await client.getConversation(id, { signal });
        // What changed meanwhile may be newer than this answer.
        if (dropIfLeft() !== id || current().messages !== before) continue;
        update(changeForStored(current(), stored));
        return stored;
      } catch (error) {
        if (!isAskshelfError(error, "not_found")) throw error;
        if (dropIfLeft() === id) session.update({ conversationId: undefined });
      }
    }
  }

  async function conversationToWriteIn(signal: AbortSignal): Promise<string> {
    if (dropIfLeft() && !current().conversationId) await read(signal);
    const known = current().conversationId;
    if (known) return known;

    const conversationId = await client.createConversation({ signal });
    // A second click or another tab got there first. An empty conversation is never listed.
    if (dropIfLeft()) return conversationToWriteIn(signal);
    session.update({ conversationId });
    update({ conversationId });
    return conversationId;
  }

  return { dropIfLeft, read, conversationToWriteIn };
}

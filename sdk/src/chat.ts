import type { NewMessage, Page } from "@askshelf/protocol";
import { type ChatSnapshot, changeFor, EMPTY_CHAT } from "./chat-snapshot.ts";
import type { Client } from "./client.ts";
import { AskshelfError, isAskshelfError } from "./errors.ts";
import { createStore, type Store } from "./store.ts";
import { uuid } from "./uuid.ts";

export interface Chat extends Store<ChatSnapshot> {
  /** Reads the stored conversation, if any, and rejoins a turn that is still running. */
  load(): Promise<void>;
  /**
   * Resolves when the turn ends; a turn that fails shows on its message.
   * Rejects when the server did not take the message, so keep the typed text.
   */
  send(text: string, page?: Page): Promise<void>;
  /** Asks again for the reply to a failed message. */
  retry(messageId: string, page?: Page): Promise<void>;
  /** Leaves the conversation. The next message starts another. */
  reset(): void;
  /** Leaves the conversation and the visitor: see `Client.identify`. */
  identify(identity: string | null): Promise<void>;
  /** Closes every connection. `load` picks up again. */
  disconnect(): void;
}

/** One shopper's current conversation, as state for any view. */
export function createChat(client: Client): Chat {
  const [store, update] = createStore(EMPTY_CHAT);
  const current = store.getSnapshot;
  const isBusy = () => Boolean(current().sending || current().reply);
  let connection = new AbortController();
  let following: AbortSignal | undefined;
  /** A refused message may have been stored all the same, so its text keeps its id. */
  let unacknowledged: NewMessage | undefined;

  async function read(signal: AbortSignal): Promise<void> {
    const { conversationId } = client.session.read();
    if (!conversationId) return update({ ...EMPTY_CHAT, sending: current().sending });
    const before = current().messages;
    try {
      const { state, messages } = await client.getConversation(conversationId, { signal });
      // Whatever changed the messages meanwhile is newer than this answer.
      if (current().messages === before) update({ conversationId, state, messages });
    } catch (error) {
      if (!isAskshelfError(error, "not_found")) throw error;
      client.session.update({ conversationId: undefined });
      await read(signal);
    }
  }

  async function conversationToWriteIn(signal: AbortSignal): Promise<string> {
    // Another tab may have started or left a conversation.
    if ((client.session.read().conversationId ?? null) !== current().conversationId)
      await read(signal);
    const conversationId =
      current().conversationId ?? (await client.createConversation({ signal }));
    client.session.update({ conversationId });
    update({ conversationId });
    return conversationId;
  }

  async function runTurn({ id, text, page }: NewMessage, mayStartOver = true): Promise<void> {
    const { signal } = connection;
    update({ sending: { id, text } });
    try {
      const conversationId = await conversationToWriteIn(signal);
      for await (const event of client.send(conversationId, text, { id, page, signal })) {
        unacknowledged = undefined;
        update(changeFor(current(), event));
      }
      void followStaff();
    } catch (error) {
      if (signal.aborted) return;
      if (current().reply) {
        const detail = { code: "turn_interrupted", message: "The connection was lost." } as const;
        return update(changeFor(current(), { type: "error", error: detail }));
      }
      if (mayStartOver && isAskshelfError(error, "not_found")) {
        client.session.update({ conversationId: undefined });
        return runTurn({ id, text, page }, false);
      }
      unacknowledged = { id, text };
      update({ sending: null });
      throw error;
    }
  }

  async function startTurn(message: NewMessage): Promise<void> {
    if (isBusy()) throw new AskshelfError("turn_in_progress", "Wait for the current reply.");
    await runTurn(message);
  }

  /** A browser has six connections to a server, so one is held only while staff may write. */
  async function followStaff(): Promise<void> {
    const { signal } = connection;
    const { conversationId, state } = current();
    if (!conversationId || state === "ai" || following === signal) return;
    following = signal;
    try {
      const { lastEventId, messages } = await client.getConversation(conversationId, { signal });
      update({ messages });
      for await (const event of client.follow(conversationId, { lastEventId, signal })) {
        if (current().conversationId !== conversationId) return;
        update(changeFor(current(), event));
        if (current().state === "ai") break;
      }
      // What was written as staff left may come after the change of state.
      await read(signal);
    } catch {
      // The next `load` or `send` follows again, and reports a fault that lasts.
    } finally {
      if (following === signal) following = undefined;
    }
  }

  function disconnect(): void {
    connection.abort();
    connection = new AbortController();
    update({ sending: null, reply: null });
  }

  function reset(): void {
    disconnect();
    unacknowledged = undefined;
    client.session.update({ conversationId: undefined });
    update(EMPTY_CHAT);
  }

  return {
    ...store,
    disconnect,
    reset,

    async load() {
      if (isBusy()) return;
      const { signal } = connection;
      await read(signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (signal.aborted) return;
      const running = current().messages.find(({ status }) => status === "answering");
      if (running && !isBusy()) {
        update({ reply: { replyTo: running.id, text: "", tools: [] } });
        void runTurn(running);
      }
      void followStaff();
    },

    send: (text, page) =>
      startTurn({ id: unacknowledged?.text === text ? unacknowledged.id : uuid(), text, page }),

    async retry(messageId, page) {
      const message = current().messages.find(({ id }) => id === messageId);
      if (!message) throw new AskshelfError("not_found", "The conversation has no such message.");
      await startTurn({ id: messageId, text: message.text, page });
    },

    identify(identity) {
      reset();
      return client.identify(identity);
    },
  };
}

import type { Page, Rating, ServiceRating } from "@askshelf/protocol";
import { createSender } from "./chat-sender.ts";
import { type ChatSnapshot, changeForStored, EMPTY_CHAT } from "./chat-snapshot.ts";
import { createChatSync } from "./chat-sync.ts";
import type { Client } from "./client.ts";
import { AskshelfError } from "./errors.ts";
import { createStore, type Store, until } from "./store.ts";
import { markActive } from "./tabs.ts";

export interface Chat extends Store<ChatSnapshot> {
  readonly client: Client;
  /** Reads the stored conversation, if any, and keeps up with it and with the other tabs. */
  load(): Promise<void>;
  /**
   * Resolves when the turn ends; a turn that fails shows on its message.
   * Rejects when the server did not take the message, so keep the typed text.
   */
  send(text: string, page?: Page): Promise<void>;
  /** Asks again for the reply to a failed message. */
  retry(messageId: string, page?: Page): Promise<void>;
  /** Ends the running turn. The text so far becomes its reply. */
  stop(): Promise<void>;
  /** Null withdraws the rating. */
  rate(messageId: string, rating: Rating | null): Promise<void>;
  /**
   * Pauses the AI until a person answers or the wait lapses. Outside opening hours it stays "ai".
   */
  requestPerson(): Promise<void>;
  /** Also ends a chat with a person. */
  stopWaiting(): Promise<void>;
  /** Answers a notice that asks for a contact. */
  leaveContact(contact: string): Promise<void>;
  /** Answers a notice that asks for a rating. */
  rateService(rating: ServiceRating): Promise<void>;
  /** Call it on each keystroke. While the AI is paused, staff are told every 3 s at most. */
  typing(): void;
  /** Goes to an earlier conversation, in every tab: see `Client.listConversations`. */
  open(conversationId: string): Promise<void>;
  /** Leaves the conversation, in every tab. The next message starts another. */
  reset(): void;
  /** Closes every connection and stops hearing from other tabs. `load` picks up again. */
  disconnect(): void;
}

const TYPING_EVERY_MS = 3000;

/** One shopper's current conversation, as state for any view. */
export function createChat(client: Client): Chat {
  const [store, update] = createStore(EMPTY_CHAT);
  const current = store.getSnapshot;
  const sync = createChatSync(client, current, update);
  const send = createSender(client, sync, current, update);
  let typedAt = 0;
  store.subscribe(({ sending, conversationId }) => {
    if (sending && conversationId) markActive(client.session.key, conversationId);
  });

  /** Waits for a message on its way, which an action must not overtake. */
  async function afterSending(): Promise<AbortSignal> {
    const signal = sync.connect();
    await until(store, ({ sending }) => !sending);
    return signal;
  }

  async function changeState(change: Client["requestPerson"]): Promise<void> {
    const signal = await afterSending();
    try {
      const id = await sync.conversationToWriteIn(signal);
      const state = await change(id, { signal });
      if (current().conversationId === id) sync.apply({ type: "state", state });
      await sync.catchUp();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  function switchTo(conversationId?: string): void {
    sync.disconnect();
    client.session.update({ conversationId });
    update(EMPTY_CHAT);
    sync.connect();
  }

  return {
    ...store,
    client,
    load: sync.catchUp,
    disconnect: sync.disconnect,
    send: (text, page) => send(text, page),
    requestPerson: () => changeState(client.requestPerson),
    leaveContact: (contact) =>
      changeState((id, options) => client.leaveContact(id, contact, options)),
    rateService: (rating) => changeState((id, options) => client.rateService(id, rating, options)),
    reset: () => switchTo(),

    typing() {
      const { conversationId, state } = current();
      if (state === "ai" || Date.now() - typedAt < TYPING_EVERY_MS) return;
      typedAt = Date.now();
      client.typing(conversationId as string).catch(() => {});
    },

    async stopWaiting() {
      if (current().state !== "ai") await changeState(client.stopWaiting);
    },

    async retry(messageId, page) {
      const message = current().messages.find(({ id }) => id === messageId);
      if (!message) throw new AskshelfError("not_found", "No such message.");
      await send(message.text, page, messageId);
    },

    async stop() {
      await afterSending();
      // Whatever `reply` says: this tab may not have heard yet of a turn begun in another.
      const { conversationId } = current();
      if (conversationId) await client.stop(conversationId);
    },

    async rate(messageId, rating) {
      const { conversationId } = current();
      if (!conversationId) throw new AskshelfError("not_found", "No such message.");
      const message = await client.rate(conversationId, messageId, rating);
      if (current().conversationId === conversationId) sync.apply({ type: "message", message });
    },

    async open(conversationId) {
      // Read first, so that a failure leaves the shopper where they were.
      const signal = sync.connect();
      const stored = await client.getConversation(conversationId);
      if (signal.aborted) return;
      switchTo(conversationId);
      update(changeForStored(current(), stored));
      sync.watchIfNeeded();
    },
  };
}

import type {
  Conversation,
  ConversationState,
  ConversationSummary,
  Locale,
  Message,
  Page,
  Product,
  Rating,
  ServiceRating,
  ShopInfo,
  TurnEvent,
} from "@askshelf/protocol";
import { isAskshelfError } from "./errors.ts";
import { type FollowedEvent, followConversation } from "./follow.ts";
import {
  type Abortable,
  createRequester,
  getJson,
  type RequestOptions,
  type Transport,
} from "./http.ts";
import { createSessionStore, type KeyValueStorage, type SessionStore } from "./session.ts";
import { streamTurn } from "./turn.ts";
import { uuid } from "./uuid.ts";
import { asVisitor } from "./visitor.ts";

export interface ClientOptions extends Transport {
  shop: string;
  /** Keeps the visitor's token and conversation. Default: `localStorage`, else memory. */
  storage?: KeyValueStorage;
}

export interface SendOptions extends Abortable {
  /** The message's UUID. Pass that of a failed message to retry it. Default: a new one. */
  id?: string;
  page?: Page;
  /** Follows the turn of the message with that `id`, and never retries it. Default: false. */
  rejoin?: boolean;
}

export interface Client {
  /** The stored token and current conversation. */
  readonly session: SessionStore;
  getShop(options?: Abortable & { locale?: Locale }): Promise<ShopInfo>;
  search(query: string, options?: Abortable & { limit?: number }): Promise<Product[]>;
  /** Resolves with the new conversation's id. */
  createConversation(options?: Abortable): Promise<string>;
  getConversation(id: string, options?: Abortable): Promise<Conversation>;
  /** This visitor's conversations, newest first. Asking does not start a visitor. */
  listConversations(options?: Abortable): Promise<ConversationSummary[]>;
  /** One turn. Aborting stops the stream; the server still finishes and stores the reply. */
  send(conversationId: string, text: string, options?: SendOptions): AsyncGenerator<TurnEvent>;
  /** New and changed messages, and who holds the conversation, until aborted. */
  follow(
    conversationId: string,
    options?: Abortable & { lastEventId?: string },
  ): AsyncGenerator<FollowedEvent>;
  /** Ends the running turn. The text so far becomes its reply. */
  stop(conversationId: string, options?: Abortable): Promise<void>;
  /** Null withdraws the rating. Resolves with the changed message. */
  rate(
    conversationId: string,
    messageId: string,
    rating: Rating | null,
    options?: Abortable,
  ): Promise<Message>;
  /**
   * Pauses the AI until a person answers or the wait lapses. Outside opening hours it stays "ai".
   */
  requestPerson(conversationId: string, options?: Abortable): Promise<ConversationState>;
  /** Also ends a chat with a person. */
  stopWaiting(conversationId: string, options?: Abortable): Promise<ConversationState>;
  /** Answers a notice that asks for a contact. */
  leaveContact(
    conversationId: string,
    contact: string,
    options?: Abortable,
  ): Promise<ConversationState>;
  /** Answers a notice that asks for a rating. */
  rateService(
    conversationId: string,
    rating: ServiceRating,
    options?: Abortable,
  ): Promise<ConversationState>;
  /** Tells staff that the shopper is typing. Call it every 3 s at most. */
  typing(conversationId: string, options?: Abortable): Promise<unknown>;
  /** The shop's path below `/v1`. */
  readonly shopPath: string;
  /** Any JSON route below `/v1`, as the visitor. */
  call<T>(path: string, options?: RequestOptions): Promise<T>;
  /** The same, as it is given. */
  callWithoutToken<T>(path: string, options?: RequestOptions): Promise<T>;
}

/** The fields in which the server wraps its answers. */
interface Envelope {
  id: string;
  state: ConversationState;
  message: Message;
  conversations: ConversationSummary[];
}

/** Touches neither the network nor storage until a method is called. */
export function createClient({ shop, storage, ...transport }: ClientOptions): Client {
  const shopPath = `/shops/${encodeURIComponent(shop)}`;
  const pathOf = (conversationId: string) => `/conversations/${encodeURIComponent(conversationId)}`;
  const session = createSessionStore(`askshelf:${shop}@${transport.server}`, storage);
  const anonymous = createRequester(transport);
  const request = asVisitor(anonymous, `${shopPath}/visitors`, session);
  const call = <T = Envelope>(path: string, options?: RequestOptions) =>
    getJson<T>(request, path, options);
  const post = async (id: string, action: string, options?: Abortable, body: object = {}) =>
    (await call(`${pathOf(id)}/${action}`, { ...options, body })).state;
  const callWithoutToken = <T>(path: string, options?: RequestOptions) =>
    getJson<T>(anonymous, path, options);

  return {
    session,
    shopPath,
    call,
    callWithoutToken,

    getShop: ({ locale, signal } = {}) =>
      callWithoutToken(locale ? `${shopPath}?locale=${locale}` : shopPath, { signal }),

    async search(query, { limit = 10, signal } = {}) {
      const path = `${shopPath}/search?${new URLSearchParams({ q: query, limit: `${limit}` })}`;
      return (await callWithoutToken<{ products: Product[] }>(path, { signal })).products;
    },

    createConversation: async (options) =>
      (await call("/conversations", { ...options, body: {} })).id,

    getConversation: (id, options) => call(pathOf(id), options),

    async listConversations(options) {
      try {
        return session.read().token ? (await call("/conversations", options)).conversations : [];
      } catch (error) {
        if (isAskshelfError(error, "not_found")) return [];
        throw error;
      }
    },

    send: (conversationId, text, { id = uuid(), page, rejoin, signal } = {}) =>
      streamTurn(request, pathOf(conversationId), { id, text, page, rejoin }, signal),

    follow: (conversationId, { lastEventId, signal } = {}) =>
      followConversation(request, pathOf(conversationId), lastEventId, signal),

    async stop(id, options) {
      await post(id, "stop", options);
    },

    async rate(id, messageId, rating, options) {
      const path = `${pathOf(id)}/messages/${encodeURIComponent(messageId)}/rating`;
      return (await call(path, { ...options, method: "PUT", body: { rating } })).message;
    },

    requestPerson: (id, options) => post(id, "handoff", options),
    leaveContact: (id, contact, options) => post(id, "contact", options, { contact }),
    rateService: (id, rating, options) => post(id, "service-rating", options, rating),
    typing: (id, options) => post(id, "typing", options),

    stopWaiting: async (id, options) =>
      (await call(`${pathOf(id)}/handoff`, { ...options, method: "DELETE" })).state,
  };
}

import type {
  Conversation,
  ConversationEvent,
  ConversationState,
  Locale,
  Page,
  Product,
  ShopInfo,
  TurnEvent,
} from "@askshelf/protocol";
import { followConversation } from "./follow.ts";
import { type Abortable, createRequester, getJson } from "./http.ts";
import { createSessionStore, type KeyValueStorage, type SessionStore } from "./session.ts";
import { streamTurn } from "./turn.ts";
import { uuid } from "./uuid.ts";
import { createVisitor } from "./visitor.ts";

export interface ClientOptions {
  /** The server's address, such as "https://chat.example.com". */
  server: string;
  shop: string;
  /** Default: the global `fetch`. */
  fetch?: typeof fetch;
  /** Keeps the visitor's token and conversation. Default: `localStorage`, else memory. */
  storage?: KeyValueStorage;
}

export interface SendOptions extends Abortable {
  /** The message's UUID. Pass that of a failed message to retry it. Default: a new one. */
  id?: string;
  page?: Page;
}

export interface Client {
  /** The stored token and current conversation. */
  readonly session: SessionStore;
  getShop(options?: Abortable & { locale?: Locale }): Promise<ShopInfo>;
  search(query: string, options?: Abortable & { limit?: number }): Promise<Product[]>;
  /** Resolves with the new conversation's id. */
  createConversation(options?: Abortable): Promise<string>;
  getConversation(id: string, options?: Abortable): Promise<Conversation>;
  /** One turn. Aborting stops the stream; the server still finishes and stores the reply. */
  send(conversationId: string, text: string, options?: SendOptions): AsyncGenerator<TurnEvent>;
  /** New and changed messages, and who holds the conversation, until aborted. */
  follow(
    conversationId: string,
    options?: Abortable & { lastEventId?: string },
  ): AsyncGenerator<ConversationEvent>;
  /** Asks for a person. */
  handoff(conversationId: string, options?: Abortable): Promise<ConversationState>;
  /** Forgets the visitor. With a signed identity, starts a new one as that customer. */
  identify(identity: string | null): Promise<void>;
}

/** Touches neither the network nor storage until a method is called. */
export function createClient({ server, shop, fetch, storage }: ClientOptions): Client {
  const shopPath = `/shops/${encodeURIComponent(shop)}`;
  const pathOf = (conversationId: string) => `/conversations/${encodeURIComponent(conversationId)}`;
  const session = createSessionStore(`askshelf:${shop}@${server}`, storage);
  const anonymous = createRequester(server, fetch);
  const { request, identify } = createVisitor(anonymous, `${shopPath}/visitors`, session);

  return {
    session,
    identify,

    getShop: ({ locale, signal } = {}) =>
      getJson(anonymous, locale ? `${shopPath}?locale=${locale}` : shopPath, { signal }),

    async search(query, { limit, signal } = {}) {
      const params = new URLSearchParams({ q: query, ...(limit && { limit: `${limit}` }) });
      const path = `${shopPath}/search?${params}`;
      return (await getJson<{ products: Product[] }>(anonymous, path, { signal })).products;
    },

    async createConversation(options) {
      return (await getJson<{ id: string }>(request, "/conversations", { ...options, body: {} }))
        .id;
    },

    getConversation: (id, options) => getJson(request, pathOf(id), options),

    send: (conversationId, text, { id = uuid(), page, signal } = {}) =>
      streamTurn(request, pathOf(conversationId), { id, text, page }, signal),

    follow: (conversationId, { lastEventId, signal } = {}) =>
      followConversation(request, pathOf(conversationId), lastEventId, signal),

    async handoff(conversationId, options) {
      const path = `${pathOf(conversationId)}/handoff`;
      return (await getJson<Pick<Conversation, "state">>(request, path, { ...options, body: {} }))
        .state;
    },
  };
}

export type {
  Conversation,
  ConversationEvent,
  ConversationState,
  Locale,
  Message,
  Money,
  Page,
  Product,
  ShopInfo,
  Spec,
  TurnEvent,
  Variant,
} from "@askshelf/protocol";
export { type Chat, createChat } from "./chat.ts";
export type { ChatSnapshot, Reply, ToolActivity } from "./chat-snapshot.ts";
export { type Client, type ClientOptions, createClient, type SendOptions } from "./client.ts";
export { AskshelfError, type AskshelfErrorCode, isAskshelfError } from "./errors.ts";
export type { Abortable } from "./http.ts";
export type { KeyValueStorage } from "./session.ts";

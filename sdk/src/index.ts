export type {
  Card,
  ContextLayer,
  Conversation,
  ConversationEvent,
  ConversationState,
  ConversationSummary,
  FactKind,
  Locale,
  Message,
  Money,
  Page,
  Product,
  ProfileFact,
  Rating,
  ServiceRating,
  ShopInfo,
  ShopperData,
  Source,
  Spec,
  TurnEvent,
  Variant,
  Warning,
} from "@askshelf/protocol";
export { ask } from "./ask.ts";
export { type Chat, createChat } from "./chat.ts";
export type { ChatSnapshot, Reply, ToolActivity } from "./chat-snapshot.ts";
export { type Client, type ClientOptions, createClient, type SendOptions } from "./client.ts";
export { AskshelfError, type AskshelfErrorCode, isAskshelfError } from "./errors.ts";
export type { Abortable } from "./http.ts";
export { type IdentitySource, identify, signIn, signOut } from "./identity.ts";
export { eraseData, exportData, getFacts, removeFact } from "./privacy.ts";
export type { KeyValueStorage } from "./session.ts";

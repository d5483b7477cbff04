export type {
  Card,
  Colleague,
  ConversationDetails,
  ConversationFilters,
  Evaluator,
  Figures,
  InboxEvent,
  InboxRow,
  InboxView,
  Message,
  ModelCall,
  ModelMessage,
  Period,
  PhraseRule,
  Product,
  ProfileFact,
  ReviewItem,
  ReviewPage,
  ReviewReason,
  ReviewView,
  Role,
  RuleName,
  SavedReply,
  ShopperDetails,
  ShopperKind,
  ShopperRow,
  ShopRole,
  StaffNote,
  StaffProfile,
  Statistics,
  Suggestion,
  Timeline,
  TimelineStep,
  Topic,
  TurnSummary,
} from "@askshelf/protocol";
export { AskshelfError, type AskshelfErrorCode, isAskshelfError } from "../errors.ts";
export type { KeyValueStorage } from "../session.ts";
export { uuid } from "../uuid.ts";
export {
  type CallOptions,
  createStaffClient,
  type StaffClient,
  type StaffClientOptions,
} from "./client.ts";
export { createInbox, type Inbox, type InboxOptions } from "./inbox.ts";
export type { InboxList, InboxSnapshot, OpenConversation, Outgoing } from "./inbox-snapshot.ts";
export type { StaffAnswer, StaffInput, StaffRoute, StaffRoutes } from "./routes.ts";
export type { SignInState } from "./sign-in-state.ts";

export type {
  Card,
  Colleague,
  ConversationDetails,
  Evaluator,
  InboxEvent,
  InboxRow,
  InboxView,
  Message,
  ModelCall,
  ModelMessage,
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
  ShopRole,
  StaffNote,
  StaffProfile,
  Suggestion,
  Timeline,
  TimelineStep,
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

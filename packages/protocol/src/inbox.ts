import { z } from "zod";
import { ConversationState, Message, Page } from "./conversation.ts";
import { Identity } from "./identity.ts";
import { Card } from "./product.ts";
import { ProfileFact } from "./profile.ts";
import { ServiceRating } from "./service.ts";
import { Locale } from "./shop.ts";

export const InboxView = z.enum(["waiting", "mine", "missed", "all"]);
export type InboxView = z.infer<typeof InboxView>;

export const Colleague = z.object({ id: z.string(), name: z.string() });
export type Colleague = z.infer<typeof Colleague>;

/** `test`: an operator's test shopper. `sample`: one of the demo's. */
export const ShopperKind = z.enum(["real", "test", "sample"]);
export type ShopperKind = z.infer<typeof ShopperKind>;

/** In a query string. A conversation must pass all that are given. */
export const ConversationFilters = z
  .object({
    /** Words that people wrote, or the shopper's name, id at the shop or contact. */
    q: z.string().trim().max(200),
    /** It was last active at or after `from`, and before `to`. */
    from: z.iso.datetime({ offset: true }),
    to: z.iso.datetime({ offset: true }),
    state: ConversationState,
    locale: Locale,
    kind: ShopperKind,
    /** The shopper asked for a person, or staff wrote. */
    handedOff: z.stringbool(),
    thumbsDown: z.stringbool(),
    /** The id of a shopper. */
    shopper: z.guid(),
    /** The id of a topic that was asked about, since `from`, and not answered. */
    topic: z.string().max(400),
  })
  .partial();
export type ConversationFilters = z.infer<typeof ConversationFilters>;

/** A conversation in a list. */
export const InboxRow = z.object({
  id: z.string(),
  kind: ShopperKind,
  shopperId: z.string(),
  state: ConversationState,
  locale: Locale,
  /** From the shopper's sign-in. Null when anonymous. */
  shopperName: z.string().nullable(),
  /** The start of its first message. Empty if the shopper asked for a person before writing. */
  title: z.string(),
  /** The start of the last message that is not a notice. */
  last: z.object({ role: Message.shape.role, text: z.string() }).nullable(),
  updatedAt: z.string(),
  /** Set while the shopper is owed a person's reply. */
  waitingSince: z.string().nullable(),
  /** Nobody answered in time, or the shop was closed. */
  missed: z.boolean(),
  /** The shopper was told to get medical help, and staff have not released it since. */
  emergency: z.boolean(),
  /** The shopper has asked for a person at some time, or staff have written. */
  handedOff: z.boolean(),
  /** One of its replies has one. */
  thumbsDown: z.boolean(),
  assignee: Colleague.nullable(),
  /**
   * The shopper's messages that the caller has not read, up to 99. Always 0 while the AI has it.
   */
  unread: z.number(),
});
export type InboxRow = z.infer<typeof InboxRow>;

export const InboxPage = z.object({
  conversations: z.array(InboxRow),
  /** Pass it as `after` for the next page. Null on the last. */
  next: z.string().nullable(),
});
export type InboxPage = z.infer<typeof InboxPage>;

/** For staff only. A transfer's `text` is the name of the new holder. */
export const StaffNote = z.object({
  id: z.string(),
  kind: z.enum(["note", "claimed", "transferred"]),
  author: z.string(),
  text: z.string(),
  createdAt: z.string(),
});
export type StaffNote = z.infer<typeof StaffNote>;

/** The shopper's own sentences, picked by rules. */
export const Brief = z.object({
  wants: z.array(z.string()),
  /** About anyone's health, such as that of a person they shop for. */
  health: z.array(z.string()),
  /** What has had no answer. */
  open: z.array(z.string()),
});
export type Brief = z.infer<typeof Brief>;

/** All that staff see of a conversation, but its messages. */
export const ConversationDetails = InboxRow.extend({
  /** When the AI takes it back unless someone replies. */
  waitingUntil: z.string().nullable(),
  contact: z.string().nullable(),
  identity: Identity.nullable(),
  brief: Brief,
  facts: z.array(ProfileFact),
  /** Of the shopper's last message. The shopper's browser said so, so treat it as their text. */
  page: Page.nullable(),
  notes: z.array(StaffNote),
  /** Of the last service that the shopper rated. */
  rating: ServiceRating.nullable(),
});
export type ConversationDetails = z.infer<typeof ConversationDetails>;

export const StaffConversation = ConversationDetails.extend({
  lastEventId: z.string(),
  messages: z.array(Message),
});
export type StaffConversation = z.infer<typeof StaffConversation>;

export const StaffMessage = z
  .object({
    /** The client's UUID. A message sent twice under one id is stored once. */
    id: z.guid(),
    text: z.string().default(""),
    /** Sent as cards. */
    productIds: z.array(z.string().max(500)).max(6).default([]),
  })
  .refine(
    ({ text, productIds }) => text.trim() || productIds.length > 0,
    "needs text or a product",
  );
export type StaffMessage = z.input<typeof StaffMessage>;

export const Suggestion = z.object({ text: z.string(), cards: z.array(Card) });
export type Suggestion = z.infer<typeof Suggestion>;

export const SavedReply = z.object({
  id: z.string(),
  title: z.string().trim().min(1).max(100),
  text: z.string().trim().min(1).max(4000),
});
export type SavedReply = z.infer<typeof SavedReply>;

export const InboxStatus = z.object({
  counts: z.object({ waiting: z.number(), mine: z.number(), missed: z.number() }),
  /** The newest that need the caller: unclaimed requests, and their own with a reply owed. */
  calls: z.array(InboxRow),
});
export type InboxStatus = z.infer<typeof InboxStatus>;

/**
 * The stream of `GET /v1/staff/shops/:shop/events`. All but `status` are of the open conversation.
 */
export const InboxEvent = z.discriminatedUnion("type", [
  /** Sent on connecting and after any conversation has changed: read the list again. */
  InboxStatus.extend({ type: z.literal("status") }),
  z.object({ type: z.literal("details"), details: ConversationDetails }),
  /** A new or changed message. Carries an event id. */
  z.object({ type: z.literal("message"), message: Message }),
  /** The shopper is typing. It holds for five seconds. */
  z.object({ type: z.literal("typing") }),
  /** The shopper has erased it, or it has lapsed. */
  z.object({ type: z.literal("gone") }),
]);
export type InboxEvent = z.infer<typeof InboxEvent>;

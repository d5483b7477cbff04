import { z } from "zod";
import { ChannelName } from "./channels.ts";
import { ErrorDetail } from "./error.ts";
import { Card } from "./product.ts";

/** Counted in Unicode code points. */
export const MAX_MESSAGE_LENGTH = 4000;

export const ConversationState = z.enum(["ai", "waiting", "human"]);
export type ConversationState = z.infer<typeof ConversationState>;

/** A document of the shop that a reply draws on. */
export const Source = z.object({ title: z.string(), url: z.string() });
export type Source = z.infer<typeof Source>;

export const Rating = z.enum(["up", "down"]);
export type Rating = z.infer<typeof Rating>;

export const Message = z.object({
  id: z.string(),
  /** Order in the conversation. It rises, with gaps. */
  position: z.number(),
  role: z.enum(["shopper", "assistant", "staff", "system"]),
  text: z.string(),
  /** On a staff message: the person's name. */
  author: z.string().optional(),
  /** On a notice: show this form under it. It is withdrawn once filled in or out of date. */
  asks: z.enum(["contact", "rating"]).optional(),
  /** On a notice or a reply: it tells the shopper to get medical help now. Make it stand out. */
  emergency: z.boolean().optional(),
  /** It tells of this case. `GET /v1/cases/:id` has its status now. */
  caseId: z.string().optional(),
  /** On a reply: a change that waits for the shopper, at `GET /v1/proposals/:id`. */
  proposalId: z.string().optional(),
  /** Snapshots: a later import does not change them. */
  cards: z.array(Card),
  sources: z.array(Source),
  /** Show the cards side by side. */
  comparison: z.boolean().optional(),
  /** Show a button that asks for a person. Nothing happens until the shopper presses it. */
  offersPerson: z.boolean().optional(),
  /** Questions that the shopper might ask next. Code makes them from the cards. */
  suggestions: z.array(z.string()).optional(),
  /** On a reply: the shopper stopped it, so the text ends early. */
  stopped: z.boolean().optional(),
  rating: Rating.optional(),
  createdAt: z.string(),
  /** On a shopper's message that the AI took up. Send a failed one again to retry it. */
  status: z.enum(["answering", "answered", "failed"]).optional(),
  /** Why it failed, in the shopper's language. */
  error: ErrorDetail.optional(),
  /** On a reply: the shopper's message that it answers. */
  replyTo: z.string().optional(),
  /** On a reply: "offline" when rules wrote it from the catalog, with no model. */
  channel: ChannelName.optional(),
});
export type Message = z.infer<typeof Message>;

export const Conversation = z.object({
  id: z.string(),
  state: ConversationState,
  /** Pass it as `Last-Event-ID` to follow the conversation from here. */
  lastEventId: z.string(),
  messages: z.array(Message),
});
export type Conversation = z.infer<typeof Conversation>;

/** A row of `GET /v1/conversations`. */
export const ConversationSummary = z.object({
  id: z.string(),
  /** The start of its first message. */
  title: z.string(),
  state: ConversationState,
  updatedAt: z.string(),
});
export type ConversationSummary = z.infer<typeof ConversationSummary>;

/** Where the shopper is. It never supplies a fact. */
export const Page = z.object({
  url: z.string().max(2000).optional(),
  title: z.string().max(500).optional(),
  /** On a product's page, these and `url` are matched to the catalog, in this order. */
  productId: z.string().max(500).optional(),
  sku: z.string().max(200).optional(),
  /** The page's language tag, used when the message itself does not show a language. */
  locale: z.string().max(35).optional(),
});
export type Page = z.infer<typeof Page>;

export const NewMessage = z.object({
  /** The client's UUID. A message sent twice under one id is stored and answered once. */
  id: z.guid(),
  text: z.string().regex(/\S/, "must not be empty"),
  page: Page.optional(),
  /** For a stream that broke: a turn that has failed is reported, and not tried again. */
  rejoin: z.boolean().optional(),
});
export type NewMessage = z.infer<typeof NewMessage>;

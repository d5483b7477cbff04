import { z } from "zod";
import { Conversation } from "./conversation.ts";

export const FactKind = z.enum([
  "allergy",
  "pregnancy",
  "medicine",
  "condition",
  "diet",
  "goal",
  "preference",
  "budget",
  "age",
]);
export type FactKind = z.infer<typeof FactKind>;

/** Something that a shopper said of themselves. */
export const ProfileFact = z.object({
  id: z.string(),
  kind: FactKind,
  /** A few words of the quote, such as "peanuts". Empty if the quote does not name it. */
  subject: z.string(),
  /** The shopper's own words, exactly. */
  quote: z.string(),
  conversationId: z.string(),
  messageId: z.string(),
  saidAt: z.string(),
});
export type ProfileFact = z.infer<typeof ProfileFact>;

export const Profile = z.object({ facts: z.array(ProfileFact) });
export type Profile = z.infer<typeof Profile>;

/** `GET /v1/me/export`: all that is stored about one shopper. */
export const ShopperData = z.object({
  exportedAt: z.string(),
  shop: z.string(),
  /** What the shop's sign-in said of them. Null for an anonymous visitor. */
  identity: z.unknown(),
  /** Null if it is damaged. */
  profile: Profile.nullable(),
  removedFacts: z.array(z.object({ kind: FactKind, subject: z.string(), removedAt: z.string() })),
  conversations: z.array(
    Conversation.pick({ id: true, messages: true }).extend({
      contact: z.string().nullable(),
      /** Of chats with a person. */
      ratings: z.array(z.unknown()),
      /** The ids of the products whose cards were opened. */
      clicks: z.array(z.string()),
      /** The pages that the messages were sent from, by message id. */
      pages: z.record(z.string(), z.unknown()),
      /** What each turn's tools were asked, and returned. */
      lookups: z.array(z.unknown()),
      /** The cases that were last brought up in it. */
      cases: z.array(z.unknown()),
      /** The changes that they were asked to confirm. */
      proposals: z.array(z.unknown()),
      /** The excerpts and summaries of older turns. */
      notes: z.unknown(),
    }),
  ),
});
export type ShopperData = z.infer<typeof ShopperData>;

/** Days from a conversation's last message to its deletion. Null keeps conversations for good. */
export const Retention = z.object({ days: z.int().min(1).max(9999).nullable() });
export type Retention = z.infer<typeof Retention>;

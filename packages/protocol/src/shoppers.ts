import { z } from "zod";
import { Identity } from "./identity.ts";
import { ShopperKind } from "./inbox.ts";
import { Profile } from "./profile.ts";

/** A shopper in a list: someone who has signed in, or who has a conversation. */
export const ShopperRow = z.object({
  id: z.string(),
  kind: ShopperKind,
  /** Null when anonymous. */
  identity: Identity.nullable(),
  /** The last that they left when no person was there. */
  contact: z.string().nullable(),
  conversations: z.number(),
  firstSeenAt: z.string(),
  /** Null without a conversation. */
  lastActiveAt: z.string().nullable(),
});
export type ShopperRow = z.infer<typeof ShopperRow>;

export const ShopperPage = z.object({
  shoppers: z.array(ShopperRow),
  /** Pass it as `after` for the next page. Null on the last. */
  next: z.string().nullable(),
});
export type ShopperPage = z.infer<typeof ShopperPage>;

export const ShopperDetails = ShopperRow.extend({
  /** Null if it is damaged, which is not the same as having no facts. */
  profile: Profile.nullable(),
});
export type ShopperDetails = z.infer<typeof ShopperDetails>;

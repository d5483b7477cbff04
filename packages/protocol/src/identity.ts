import { z } from "zod";

/** Who a signed-in visitor is. */
export const Identity = z.object({
  /** `shop`: the shop's backend signed a JWT. `account`: a shopper account's password was given. */
  issuer: z.enum(["shop", "account"]),
  /** The JWT's `sub`, or the username. */
  subject: z.string(),
  /** The JWT's other claims, such as `name`, `email` or `tier`. */
  claims: z.record(z.string(), z.unknown()),
});
export type Identity = z.infer<typeof Identity>;

export const VisitorToken = z.object({
  token: z.string(),
  /** With an identity: the same for that customer every time. */
  person: z.string().optional(),
  /** The anonymous conversation that is now theirs. */
  kept: z.string().optional(),
});
export type VisitorToken = z.infer<typeof VisitorToken>;

export const Credentials = z.object({
  username: z.string().max(200),
  password: z.string().max(1000),
});
export type Credentials = z.infer<typeof Credentials>;

export const IdentitySecret = z.object({
  id: z.string(),
  createdAt: z.string(),
  /** To the minute. */
  lastUsedAt: z.string().nullable(),
});
export type IdentitySecret = z.infer<typeof IdentitySecret>;

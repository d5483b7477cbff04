import { z } from "zod";

/** From least to most: each may do all that the ones before it may. */
export const Role = z.enum(["support", "operator", "owner"]);
export type Role = z.infer<typeof Role>;

export const ShopRole = z.object({ id: z.string(), name: z.string(), role: Role });
export type ShopRole = z.infer<typeof ShopRole>;

/** `GET /v1/staff/me`. */
export const StaffProfile = z.object({
  user: z.object({ id: z.string(), username: z.string(), displayName: z.string() }),
  shops: z.array(ShopRole),
  /** They own every shop on the server. */
  mayAddShops: z.boolean(),
});
export type StaffProfile = z.infer<typeof StaffProfile>;

export const AuditEntry = z.object({
  id: z.number(),
  at: z.string(),
  actor: z.object({ kind: z.enum(["user", "key"]), id: z.string(), name: z.string() }),
  /** Such as `DELETE /v1/staff/shops/:shop/documents/:id`. */
  route: z.string(),
  /** The values of the route's parameters. */
  resource: z.record(z.string(), z.string()),
  /** The answer's HTTP status. Null if there was none, as when the caller left first. */
  status: z.number().nullable(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const NewApiKey = z.object({
  name: z
    .string()
    .trim()
    .max(100)
    .regex(/^\P{Cc}*$/u),
  role: Role,
});
export type NewApiKey = z.infer<typeof NewApiKey>;

export const ApiKey = z.object({
  id: z.string(),
  name: z.string(),
  role: Role,
  createdAt: z.string(),
});
export type ApiKey = z.infer<typeof ApiKey>;

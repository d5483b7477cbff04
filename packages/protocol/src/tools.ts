import { z } from "zod";
import { Identity } from "./identity.ts";
import { Locale } from "./shop.ts";
import { Label } from "./workflow.ts";

/** Tells the offline rules what a tool is for. Its first string parameter is the order number. */
export const ToolPurpose = z.enum(["order_status", "cancel_order"]);
export type ToolPurpose = z.infer<typeof ToolPurpose>;

export const ToolName = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, "must be up to 40 lower-case letters, digits and _");

const JsonObject = z.record(z.string(), z.unknown());

/** One of the shop's own tools, as its owner writes it. */
export const ToolContract = z.strictObject({
  name: ToolName,
  /** For the shopper. Of a tool that changes something, it is what they confirm. */
  title: Label,
  /** For the model: what the tool does, and when to call it. */
  description: z.string().trim().min(1).max(1000),
  purpose: ToolPurpose.optional(),
  url: z
    .url({ protocol: /^https?$/, error: "must be a whole address that starts with https://" })
    .max(2000),
  changes: z.boolean({ error: "must be true if a call changes anything, and else false" }),
  needsSignIn: z.boolean().default(true),
  /** The service does a change once, however often its idempotency key arrives. */
  idempotent: z.boolean().default(false),
  /** Of each attempt. */
  timeoutMs: z.int().min(100).max(10_000).default(2500),
  /** Default: 2, or none for a change that is not idempotent. */
  retries: z.int().min(0).max(3).optional(),
  /** What the model is told when every attempt has failed. */
  fallback: z.string().trim().min(1).max(500).optional(),
  /** JSON Schema. */
  parameters: JsonObject.default({ type: "object", properties: {} }),
  /** What the shopper reads for each parameter when they confirm. */
  labels: z.record(z.string(), Label).optional(),
  /** JSON Schema. Only the fields that it declares are kept. */
  response: JsonObject.default({ type: "object", properties: {} }),
});
export type ToolContract = z.infer<typeof ToolContract>;
export type WrittenContract = z.input<typeof ToolContract>;

export const SavedTool = z.object({
  name: z.string(),
  /** Of a tool that is new. Nothing shows it again. */
  secret: z.string().optional(),
});
export type SavedTool = z.infer<typeof SavedTool>;

/** The signed body of a call. */
export const ToolRequest = z.object({
  tool: z.string(),
  shop: z.string(),
  /** The model chose these, and a shopper may have talked it into any value. */
  input: JsonObject,
  /** From the shopper's token. Null if they are signed out. */
  identity: Identity.nullable(),
  locale: Locale,
  /** The same in every attempt at one call. */
  idempotencyKey: z.string(),
});
export type ToolRequest = z.infer<typeof ToolRequest>;

/** With a 4xx status: why not, in words for the shopper. */
export const ToolRefusal = z.object({ refusal: z.string().trim().min(1).max(300) });

/** An owner's real call, in the name of any customer. */
export const ToolTrial = z.strictObject({
  input: JsonObject.default({}),
  identity: Identity.optional(),
  locale: Locale.optional(),
  /** Needed for a tool that changes something. */
  confirm: z.boolean().optional(),
});
export type ToolTrial = z.infer<typeof ToolTrial>;

export const TrialOutcome = z.object({
  ok: z.boolean(),
  /** As the model would get it. */
  result: z.unknown().optional(),
  reason: z.string().optional(),
  milliseconds: z.number(),
});
export type TrialOutcome = z.infer<typeof TrialOutcome>;

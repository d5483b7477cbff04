import { z } from "zod";

/** What writes a reply: the main model, the spare one, or rules with no model. */
export const ChannelName = z.enum(["production", "fallback", "offline"]);
export type ChannelName = z.infer<typeof ChannelName>;

export const ChannelChoice = z.object({
  /** The first channel that answers this shop. Those after it stand in when it fails. */
  channel: ChannelName,
  /** What a rollback returns to. */
  previous: ChannelName.nullable(),
  /** Past it, the offline channel answers until the next UTC day. */
  dailyTokens: z.int().min(0).max(2_000_000_000),
});
export type ChannelChoice = z.infer<typeof ChannelChoice>;

export const DaySpend = z.object({
  /** In UTC. */
  day: z.string(),
  calls: z.number(),
  inputTokens: z.number(),
  /** Counted in `inputTokens` too. */
  cachedTokens: z.number(),
  outputTokens: z.number(),
  /** Null unless the server's settings give the model's prices. */
  cost: z.number().nullable(),
});
export type DaySpend = z.infer<typeof DaySpend>;

export const ChannelStatus = z.object({
  name: ChannelName,
  /** Null for the offline channel. */
  model: z.string().nullable(),
  /** "failing": the last call that this server made to it failed. "unset": it has no settings. */
  status: z.enum(["ready", "failing", "unset"]),
});
export type ChannelStatus = z.infer<typeof ChannelStatus>;

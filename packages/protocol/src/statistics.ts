import { z } from "zod";
import { TimeZone } from "./service.ts";

/** Each ends with today. `today` is by the hour, and the others by the day. */
export const Period = z.enum(["today", "7d", "30d", "90d"]);
export type Period = z.infer<typeof Period>;

export const PeriodQuery = z.object({
  period: Period.default("7d"),
  /** Default: that of the shop's opening hours, else UTC. */
  timeZone: TimeZone.optional(),
});
export type PeriodQuery = z.infer<typeof PeriodQuery>;

/** A share is from 0 to 1. A share, mean or time is null when there was nothing to measure. */
export const Figures = z.object({
  conversations: z.number(),
  /** Of those: nobody asked for a person, and no staff wrote. */
  withoutPerson: z.number(),
  withoutPersonShare: z.number().nullable(),
  /** Requests for a person. */
  handoffs: z.number(),
  /** Of those: nobody answered in time, or the shop was closed. */
  missed: z.number(),
  waitMedianSeconds: z.number().nullable(),
  waitP95Seconds: z.number().nullable(),
  thumbsUp: z.number(),
  thumbsDown: z.number(),
  thumbsUpShare: z.number().nullable(),
  serviceRatings: z.number(),
  /** The mean, from 1 to 5. */
  serviceScore: z.number().nullable(),
  cardClicks: z.number(),
  replyMedianSeconds: z.number().nullable(),
  replyP95Seconds: z.number().nullable(),
  inputTokens: z.number(),
  /** Of the input tokens. */
  cachedTokens: z.number(),
  outputTokens: z.number(),
  cacheHitShare: z.number().nullable(),
  /** In the currency of the channels' prices. Null without prices, and for all but the owner. */
  cost: z.number().nullable(),
});
export type Figures = z.infer<typeof Figures>;

export const Statistics = z.object({
  timeZone: z.string(),
  /** Of the shop's opening hours, if it has any. */
  shopTimeZone: z.string().nullable(),
  /** How many of the conversations are the demo's samples. */
  samples: z.number(),
  totals: Figures,
  /** Of the period before, up to the same time of day. */
  previous: Figures,
  /** Each hour or day so far, oldest first. */
  series: z.array(Figures.extend({ start: z.string() })),
});
export type Statistics = z.infer<typeof Statistics>;

/** One thing that shoppers asked for and did not get. */
export const Topic = z.object({
  /** Pass it as `topic` to the list of conversations. */
  id: z.string(),
  name: z.string(),
  lacking: z.enum(["product", "document", "fact"]),
  conversations: z.number(),
  /** How many of those are the demo's samples. */
  samples: z.number(),
  lastAskedAt: z.string(),
  /** The start of up to three of the newest questions. */
  questions: z.array(z.string()),
});
export type Topic = z.infer<typeof Topic>;

export const Topics = z.object({
  /** The start of the period. */
  from: z.string(),
  /** The most asked first. */
  topics: z.array(Topic),
  /** How many there are, beyond the limit too. */
  total: z.number(),
});
export type Topics = z.infer<typeof Topics>;

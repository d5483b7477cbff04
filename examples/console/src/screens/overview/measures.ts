import type { Figures } from "@askshelf/sdk/staff";
import type { words } from "./strings.ts";
import type { Unit } from "./units.ts";

type Read = (figures: Figures) => number | null;

export interface Line {
  /** Unset if it is the measure itself. */
  name?: keyof typeof words.lines;
  /** The name of a CSS variable. */
  color: "accent" | "chart-second" | "chart-bad";
  read: Read;
}

export interface Measure {
  name: keyof typeof words.measures;
  unit: Unit;
  headline: Read;
  /** Which way is good news, if either is. */
  better?: "more" | "less";
  /** Default: the headline alone. Amounts are stacked as bars, and the rest are drawn as lines. */
  lines?: Line[];
  /** Of the lines. Default: the headline's. */
  linesUnit?: Unit;
}

export const ADVISER: Measure[] = [
  {
    name: "conversations",
    unit: "count",
    headline: (f) => f.conversations,
    better: "more",
    lines: [
      { name: "alone", color: "accent", read: (f) => f.withoutPerson },
      { name: "withPerson", color: "chart-second", read: (f) => f.conversations - f.withoutPerson },
    ],
  },
  { name: "alone", unit: "share", headline: (f) => f.withoutPersonShare, better: "more" },
  {
    name: "thumbs",
    unit: "share",
    headline: (f) => f.thumbsUpShare,
    better: "more",
    linesUnit: "count",
    lines: [
      { name: "up", color: "accent", read: (f) => f.thumbsUp },
      { name: "down", color: "chart-bad", read: (f) => f.thumbsDown },
    ],
  },
  { name: "clicks", unit: "count", headline: (f) => f.cardClicks, better: "more" },
  {
    name: "latency",
    unit: "seconds",
    headline: (f) => f.replyMedianSeconds,
    better: "less",
    lines: [
      { name: "median", color: "accent", read: (f) => f.replyMedianSeconds },
      { name: "p95", color: "chart-second", read: (f) => f.replyP95Seconds },
    ],
  },
];

export const PEOPLE: Measure[] = [
  {
    name: "handoffs",
    unit: "count",
    headline: (f) => f.handoffs,
    lines: [
      { name: "requests", color: "accent", read: (f) => f.handoffs - f.missed },
      { name: "missed", color: "chart-bad", read: (f) => f.missed },
    ],
  },
  {
    name: "waits",
    unit: "seconds",
    headline: (f) => f.waitMedianSeconds,
    better: "less",
    lines: [
      { name: "median", color: "accent", read: (f) => f.waitMedianSeconds },
      { name: "p95", color: "chart-second", read: (f) => f.waitP95Seconds },
    ],
  },
  { name: "service", unit: "stars", headline: (f) => f.serviceScore, better: "more" },
];

export const MODEL: Measure[] = [
  {
    name: "tokens",
    unit: "count",
    headline: (f) => f.inputTokens + f.outputTokens,
    lines: [
      { name: "input", color: "accent", read: (f) => f.inputTokens },
      { name: "output", color: "chart-second", read: (f) => f.outputTokens },
    ],
  },
  { name: "cache", unit: "share", headline: (f) => f.cacheHitShare, better: "more" },
];

export const COST: Measure = { name: "cost", unit: "cost", headline: (f) => f.cost };

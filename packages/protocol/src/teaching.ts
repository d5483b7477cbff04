import { z } from "zod";
import { MAX_MESSAGE_LENGTH } from "./conversation.ts";
import { Card } from "./product.ts";
import { FactKind } from "./profile.ts";

const note = z.string().trim().min(1).max(1000);
const text = z.string().trim().min(1).max(MAX_MESSAGE_LENGTH);
const productIds = z.array(z.string().min(1).max(500)).max(6);

/** What the fact check would hold back of a text that an operator wrote. */
export const HeldBack = z.object({
  /** The kind of claim, such as "price". "gone": one of its products has left the catalog. */
  kind: z.string(),
  clause: z.string(),
  reason: z.string(),
});
export type HeldBack = z.infer<typeof HeldBack>;

/** What was wrong with a reply, and a better one. Until it is confirmed, it has no effect. */
export const Correction = z.object({
  id: z.string(),
  conversationId: z.string(),
  /** The reply, which stays as it was. */
  messageId: z.string(),
  notes: z.array(z.string()),
  candidate: z.string(),
  cards: z.array(Card),
  /**
   * False when no model could write one: `candidate` is then the reply, for the operator to edit.
   */
  isRewritten: z.boolean(),
  /** The shopper's question as a sample would keep it, without personal details. */
  question: z.string(),
  /** Set once it is confirmed. */
  sampleId: z.string().nullable(),
  author: z.string(),
  createdAt: z.string(),
});
export type Correction = z.infer<typeof Correction>;

export const NewCorrection = z.object({ note });
/** `text` is the candidate as the operator has edited it. */
export const Refinement = z.object({ note, text: text.optional() });
export const Confirmation = z.object({
  text: text.optional(),
  question: text.optional(),
  productIds: productIds.optional(),
});
export type Confirmation = z.infer<typeof Confirmation>;

/** Something that a shopper must have said of themselves for a sample to apply to them. */
export const Condition = z.object({ kind: FactKind, subject: z.string().max(100) });
export type Condition = z.infer<typeof Condition>;

/** A confirmed correction. */
export const Sample = z.object({
  id: z.string(),
  question: z.string(),
  /** At today's prices. */
  reply: z.string(),
  /** The operator's words, from which the guide is made. */
  note: z.string(),
  /** The reply that was corrected. */
  rejected: z.string(),
  cards: z.array(Card),
  conditions: z.array(Condition),
  /** For a question about "this one": the products that must be in view. */
  focus: z.array(z.object({ id: z.string(), title: z.string() })),
  /** Set if the fact check would stop `reply` from being shown. */
  heldBack: HeldBack.nullable(),
  retired: z.boolean(),
  /** The published guide has a rule from this very revision. */
  inGuide: z.boolean(),
  /** Its rule was removed by hand. A draft takes it in again only once it is edited. */
  leftOut: z.boolean(),
  /** Null once that conversation has lapsed. */
  conversationId: z.string().nullable(),
  author: z.string(),
  createdAt: z.string(),
});
export type Sample = z.infer<typeof Sample>;

export const SampleChange = z
  .strictObject({
    question: text,
    reply: text,
    note: z.string().trim().min(1).max(4000),
    productIds,
    conditions: z.array(Condition).max(10),
    retired: z.boolean(),
  })
  .partial();
export type SampleChange = z.infer<typeof SampleChange>;

export const SamplePage = z.object({ samples: z.array(Sample), total: z.number() });
export type SamplePage = z.infer<typeof SamplePage>;

export const Rule = z.object({
  id: z.string().max(40),
  text: z.string().trim().min(1).max(1000),
  sampleIds: z.array(z.guid()).max(500),
});
export type Rule = z.infer<typeof Rule>;

export const RuleChange = z.object({
  change: z.enum(["added", "changed", "removed", "kept"]),
  rule: Rule,
  /** The text before a change. */
  before: z.string().optional(),
});
export type RuleChange = z.infer<typeof RuleChange>;

/** `reason` is a model's. Null: code saw that the two say opposite things or differ in a number. */
export const Contradiction = z.object({
  ruleIds: z.array(z.string()),
  reason: z.string().nullable(),
});
export type Contradiction = z.infer<typeof Contradiction>;

export const GuideSummary = z.object({
  id: z.string(),
  /** Null for a draft. */
  version: z.number().nullable(),
  /** The version that it was made from. 0 is the empty guide. */
  baseVersion: z.number(),
  /** Set if a rollback made it, as a copy of that version. */
  restoredVersion: z.number().nullable(),
  /** "notes": made from the operators' own words, as no model gave anything usable. */
  writtenBy: z.enum(["model", "notes"]),
  author: z.string(),
  createdAt: z.string(),
  publishedAt: z.string().nullable(),
});
export type GuideSummary = z.infer<typeof GuideSummary>;

export const Guide = GuideSummary.extend({
  /** As it stands in the system prompt. */
  text: z.string(),
  rules: z.array(Rule),
  /** Against `baseVersion`. */
  diff: z.array(RuleChange),
  contradictions: z.array(Contradiction),
  /** The question of each sample that `diff` links to, by the sample's id. */
  questions: z.record(z.string(), z.string()),
  /** A draft over the limit cannot be published until it is shortened. */
  tokens: z.number(),
  limitTokens: z.number(),
  /** New or changed samples that it has not taken in. */
  samplesLeft: z.number(),
  /** Its newest replay. */
  replayId: z.string().nullable(),
});
export type Guide = z.infer<typeof Guide>;

/** `GET /v1/staff/shops/:shop/guide`. */
export const GuideState = z.object({
  /** Null until one is published. */
  current: Guide.nullable(),
  drafts: z.array(GuideSummary),
  /** The newest 100, newest first. */
  versions: z.array(GuideSummary),
  /** Samples added, edited or retired since the published guide. */
  newSamples: z.number(),
});
export type GuideState = z.infer<typeof GuideState>;

/** A sample's question, answered under one guide. */
export const Attempt = z.object({
  /** Null if the turn failed. */
  text: z.string().nullable(),
  /** Whether it follows the sample. Null if there was no answer to judge. */
  passed: z.boolean().nullable(),
  /** A model's, if one judged it. Else it was judged by its words and cards. */
  reason: z.string().nullable(),
});
export type Attempt = z.infer<typeof Attempt>;

export const ReplayResult = z.object({
  sampleId: z.string(),
  question: z.string(),
  verdict: z.enum(["better", "broke", "passes", "fails", "unknown"]),
  before: Attempt,
  after: Attempt,
});
export type ReplayResult = z.infer<typeof ReplayResult>;

export const Replay = z.object({
  id: z.string(),
  guideId: z.string(),
  /** "capped": it reached its own limit of tokens, or the shop's. */
  status: z.enum(["running", "done", "stopped", "capped", "failed"]),
  /** No model answers this shop, so the guide changes nothing and only the samples are tried. */
  offline: z.boolean(),
  total: z.number(),
  tokens: z.number(),
  /** Null without prices in the settings. */
  cost: z.number().nullable(),
  /** One for each sample done so far. */
  results: z.array(ReplayResult),
});
export type Replay = z.infer<typeof Replay>;

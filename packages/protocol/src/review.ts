import { z } from "zod";
import { ShopperKind } from "./inbox.ts";

/** A turn that scores less goes to review. */
export const PASS_SCORE = 70;

/** These names are stable: they are stored, and sent in webhooks. */
export const RuleName = z.enum([
  "turn_failed",
  "fact_check_exhausted",
  "tool_failed",
  "tool_result_invalid",
  "case_action_failed",
  "wrong_language",
  "recommended_without_results",
  "conflict_unmentioned",
  "must_say",
  "must_not_say",
]);
export type RuleName = z.infer<typeof RuleName>;

export const RuleFailure = z.object({
  rule: RuleName,
  /** The error codes, tools, products or phrases concerned. */
  details: z.array(z.string()),
});
export type RuleFailure = z.infer<typeof RuleFailure>;

export const Judgement = z.object({
  /** "capped": the day's tokens were spent. Only "scored" has a score and a reason. */
  status: z.enum(["pending", "scored", "failed", "capped"]),
  score: z.number().nullable(),
  reason: z.string().nullable(),
});
export type Judgement = z.infer<typeof Judgement>;

export const Evaluation = z.object({
  status: z.enum(["pending", "checked"]),
  /** 0 if a rule failed, else the judge's. Null is unscored. */
  score: z.number().nullable(),
  failures: z.array(RuleFailure),
  /** Null if the judge was not asked. */
  judgement: Judgement.nullable(),
});
export type Evaluation = z.infer<typeof Evaluation>;

export const ReviewReason = z.enum([
  ...RuleName.options,
  "low_score",
  "thumbs_down",
  "unanswered",
  "flagged",
]);
export type ReviewReason = z.infer<typeof ReviewReason>;

export const Review = z.object({
  /** "taught": a correction of the reply has been confirmed. */
  state: z.enum(["open", "dismissed", "taught"]),
  /** A rule failed. */
  isAlert: z.boolean(),
  reasons: z.array(ReviewReason),
  /** Of whoever flagged it by hand. */
  note: z.string().nullable(),
  /** When it last entered the queue. */
  openedAt: z.string(),
  closedBy: z.string().nullable(),
});
export type Review = z.infer<typeof Review>;

export const TurnSummary = z.object({
  id: z.string(),
  conversationId: z.string(),
  /** The shopper's message. One that was retried has several turns. */
  messageId: z.string(),
  replyId: z.string().nullable(),
  status: z.enum(["running", "answered", "failed"]),
  errorCode: z.string().nullable(),
  startedAt: z.string(),
  milliseconds: z.number().nullable(),
  guideVersion: z.number(),
  /**
   * The reply's rating now. With the reason `thumbs_down`, any other means that it was withdrawn.
   */
  rating: z.enum(["up", "down"]).nullable(),
  /** Null for a test conversation, and for a turn that is running or that a person took over. */
  evaluation: Evaluation.nullable(),
  review: Review.nullable(),
});
export type TurnSummary = z.infer<typeof TurnSummary>;

export const ReviewItem = TurnSummary.extend({
  review: Review,
  kind: ShopperKind,
  /** Their first 400 characters. */
  question: z.string(),
  reply: z.string().nullable(),
  /** For an unanswered question: what the adviser searched for. */
  queries: z.array(z.string()),
});
export type ReviewItem = z.infer<typeof ReviewItem>;

export const ReviewView = z.enum(["alerts", "queue", "closed"]);
export type ReviewView = z.infer<typeof ReviewView>;

export const ReviewPage = z.object({
  /** Newest first. */
  items: z.array(ReviewItem),
  /** Pass it as `after` for the next page. */
  next: z.string().nullable(),
  /** Of the open items, whatever the filter. */
  counts: z.object({ alerts: z.number(), queue: z.number() }),
});
export type ReviewPage = z.infer<typeof ReviewPage>;

export const Dismissal = z.object({
  view: ReviewView.exclude(["closed"]),
  reason: ReviewReason.optional(),
  /** The `openedAt` of the newest item seen, so that later ones stay. */
  through: z.iso.datetime(),
});
export type Dismissal = z.infer<typeof Dismissal>;

export const PhraseRule = z.object({
  type: z.enum(["must_say", "must_not_say"]),
  phrase: z.string().trim().min(1).max(200),
  /** The rule holds only if the question or the reply has these words. */
  when: z.string().trim().max(200).optional(),
});
export type PhraseRule = z.infer<typeof PhraseRule>;

export const EvaluatorSettings = z.object({
  /** The share of replies that the judge scores, besides those with a thumbs-down. */
  judgePercent: z.int().min(0).max(100),
  /** For a UTC day, apart from the shop's own cap. */
  judgeDailyTokens: z.int().min(0).max(2_000_000_000),
  phrases: z.array(PhraseRule).max(50),
  rulesOff: z.array(RuleName).max(RuleName.options.length),
});
export type EvaluatorSettings = z.infer<typeof EvaluatorSettings>;

export const Evaluator = EvaluatorSettings.extend({
  /** Null unless the server has `ASKSHELF_JUDGE_*`. */
  judgeModel: z.string().nullable(),
  judgeTokensToday: z.number(),
});
export type Evaluator = z.infer<typeof Evaluator>;

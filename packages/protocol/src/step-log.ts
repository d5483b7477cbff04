import { z } from "zod";
import { ChannelName } from "./channels.ts";
import { Message, Page } from "./conversation.ts";
import { ContextLayer } from "./events.ts";
import { TurnSummary } from "./review.ts";

const Tokens = z.object({
  inputTokens: z.number(),
  /** Counted in `inputTokens` too. */
  cachedTokens: z.number(),
  outputTokens: z.number(),
});

const Step = z.object({
  /** Milliseconds since the turn began. */
  offset: z.number(),
});

export const TimelineStep = z.discriminatedUnion("type", [
  /** The watermark: how much of its room the conversation took, and under which layer. */
  Step.extend({ type: z.literal("context"), share: z.number(), layer: ContextLayer }),
  Step.extend({
    type: z.literal("layer"),
    layer: ContextLayer,
    writtenBy: z.enum(["model", "rules"]).optional(),
  }),
  Step.extend({
    type: z.literal("lesson"),
    usedAs: z.enum(["examples", "reply"]),
    sampleIds: z.array(z.string()),
  }),
  Step.extend({
    type: z.literal("model"),
    purpose: z.enum(["reply", "summary"]),
    channel: ChannelName,
    model: z.string().optional(),
    milliseconds: z.number(),
    usage: Tokens.optional(),
    error: z.string().optional(),
    /** Its number under `/calls`, while the full input is kept. */
    call: z.number().optional(),
  }),
  Step.extend({
    type: z.literal("skipped"),
    channel: ChannelName,
    reason: z.enum(["resting", "spend_cap", "no_time", "too_long"]),
  }),
  Step.extend({
    type: z.literal("tool"),
    name: z.string(),
    milliseconds: z.number(),
    /** As the model wrote them, which may be no JSON. */
    arguments: z.string(),
    /** Whole. The model may have seen it shortened. */
    result: z.unknown(),
    errorCode: z.string().optional(),
  }),
  /** The fact check held a clause back. */
  Step.extend({
    type: z.literal("finding"),
    kind: z.string(),
    clause: z.string(),
    reason: z.string(),
  }),
  /** A fixed text was the reply: for an emergency, or as the fact check ran out of tries. */
  Step.extend({ type: z.enum(["emergency", "gave_up"]) }),
]);
export type TimelineStep = z.infer<typeof TimelineStep>;

export const KeepReason = z.enum(["corrected", "flagged", "escalated"]);
export type KeepReason = z.infer<typeof KeepReason>;

export const Timeline = TurnSummary.extend({
  question: z.string(),
  page: Page.nullable(),
  reply: Message.nullable(),
  catalogVersion: z.number(),
  steps: z.array(TimelineStep),
  /** Of all its model calls, as far as their services reported them. */
  tokens: Tokens,
  fullInputs: z.discriminatedUnion("state", [
    /** No model was called. */
    z.object({ state: z.literal("none") }),
    z.object({ state: z.literal("expiring"), expiresAt: z.string() }),
    z.object({ state: z.literal("kept"), reasons: z.array(KeepReason) }),
    z.object({ state: z.literal("expired") }),
  ]),
});
export type Timeline = z.infer<typeof Timeline>;

export const ModelMessage = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: z.string(),
  toolCalls: z
    .array(z.object({ id: z.string(), name: z.string(), arguments: z.string() }))
    .optional(),
  /** On a tool's result: the call that it answers. */
  callId: z.string().optional(),
  reasoning: z.string().optional(),
});
export type ModelMessage = z.infer<typeof ModelMessage>;

export const ModelCall = z.object({
  messages: z.array(ModelMessage),
  tools: z.array(z.object({ name: z.string(), description: z.string(), parameters: z.unknown() })),
  /** As far as it got, if the call failed or the fact check stopped it. */
  output: ModelMessage,
});
export type ModelCall = z.infer<typeof ModelCall>;

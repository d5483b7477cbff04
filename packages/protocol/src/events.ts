import { z } from "zod";
import { ConversationState, Message } from "./conversation.ts";
import { ErrorDetail } from "./error.ts";

/** How the older turns of a conversation stand in the model's input. */
export const ContextLayer = z.enum(["full", "archive", "summary", "dossier"]);
export type ContextLayer = z.infer<typeof ContextLayer>;

// On the wire, `type` is the event's name and the other fields are its JSON data.

/** The stream of `POST /v1/conversations/:id/messages`. */
export const TurnEvent = z.discriminatedUnion("type", [
  /** The message is stored. Unless `state` is "ai", the stream ends here. */
  z.object({ type: z.literal("accepted"), message: Message, state: ConversationState }),
  z.object({
    type: z.literal("tool"),
    id: z.string(),
    name: z.string(),
    status: z.enum(["running", "done", "failed"]),
  }),
  z.object({
    type: z.literal("context"),
    /** An estimate of the whole input, with rules and tools. */
    usedTokens: z.number(),
    limitTokens: z.number(),
    /** The last layer that was applied. */
    layer: ContextLayer,
  }),
  z.object({ type: z.literal("delta"), text: z.string() }),
  /** Withdraws the text so far. */
  z.object({ type: z.literal("restart") }),
  /** The reply is stored. */
  z.object({ type: z.literal("done"), message: Message }),
  z.object({ type: z.literal("error"), error: ErrorDetail }),
]);
export type TurnEvent = z.infer<typeof TurnEvent>;

/** The stream of `GET /v1/conversations/:id/events`. */
export const ConversationEvent = z.discriminatedUnion("type", [
  /** A new or changed message; it replaces any with the same id. Carries an event id. */
  z.object({ type: z.literal("message"), message: Message }),
  /** Sent on connecting and on each change. */
  z.object({ type: z.literal("state"), state: ConversationState }),
  /** Staff are typing. It holds for five seconds. */
  z.object({ type: z.literal("typing") }),
]);
export type ConversationEvent = z.infer<typeof ConversationEvent>;

import type { Locale, Message, Product, ProfileFact, TurnEvent } from "@askshelf/protocol";
import type { Channel, ToolDescription, Usage } from "../channels/channel.ts";
import type { AssistantMessage, ChatMessage } from "../chat.ts";
import type { Exchange } from "../context/exchange.ts";
import type { AppliedLayer } from "../context/layers.ts";
import type { Notes } from "../context/notes.ts";
import type { Evidence, Finding } from "../fact-check/index.ts";
import type { Lookup } from "../tools/archive.ts";
import type { ToolScope } from "../tools/run-tool-call.ts";
import type { ChannelHealth } from "./channel-health.ts";

export type AgentEvent = Extract<TurnEvent, { type: "tool" | "context" | "delta" | "restart" }>;

/** What earlier turns leave to this one. */
export interface Memory {
  /** The exchanges that are not archived yet, oldest first. */
  exchanges: Exchange[];
  notes: Notes;
  /** The originals of earlier turns, for a summary. */
  readTurns(first: number, last: number): Promise<Exchange[]>;
  /** The shopper's profile, with what this very question adds. */
  facts: ProfileFact[];
  /** Today's facts of the products that earlier turns looked up. */
  products: Product[];
  passages: Evidence["passages"];
  /** The cards last shown, in order, or the product of the shopper's page. */
  focus: Product[];
}

/** A reply that an operator wrote, at today's prices. */
export interface Taught {
  text: string;
  cards: Product[];
  /** False if one of its cards has left the catalog. */
  isWhole: boolean;
  evidence: Evidence;
}

/** The teaching samples that match a question. */
export interface TurnLessons {
  /** For a model. Later turns do not get them. */
  examples: string;
  sampleIds: string[];
  /** One with this very question. With no model, its reply is the answer. */
  same?: { sampleId: string; read(): Promise<Taught> };
}

export interface Spent extends Usage {
  /** The service reported no usage, as when a call is cut off. */
  estimated: boolean;
}

/** Keeps model calls within a budget. */
export interface Meter {
  /** Sets tokens aside for one call, and returns how to settle it; or null past a cap. */
  reserve(
    channel: Channel["name"],
    tokens: number,
  ): Promise<((spent: Spent) => Promise<void>) | null>;
}

export interface TurnRequest<Context> extends ToolScope<Context> {
  /** Tried in order: when one fails, the next goes on. */
  channels: Channel[];
  health?: ChannelHealth;
  meter?: Meter;
  rules: string;
  memory?: Partial<Memory>;
  lessons?: TurnLessons;
  question: string;
  /** The id under which the profile knows the question. */
  messageId?: string;
  /** Said to the model after the question, such as which page the shopper is on. */
  note?: string;
  locale: Locale;
  /** When `signal` aborts, in milliseconds since the epoch. */
  deadline: number;
  maxModelCalls: number;
  limitTokens: number;
  onEvent(event: AgentEvent): void;
  /** For the log: failures whose details neither the shopper nor the model gets. */
  onFault(error: unknown, source: string): void;
}

export type SkipReason = "resting" | "spend_cap" | "no_time" | "too_long";

interface Timed {
  /** In milliseconds since the epoch. */
  at: number;
  milliseconds: number;
}

/** All that a model was sent, and what it wrote. */
export interface FullCall {
  messages: ChatMessage[];
  tools: ToolDescription[];
  output: AssistantMessage;
}

export interface ModelStep extends Timed {
  type: "model";
  channel: Channel["name"];
  model?: string;
  usage?: Usage;
  error?: string;
  /** The offline rules have none. */
  full?: FullCall;
}

/** The nth tool step made the turn's nth lookup. */
export type ToolStep = { type: "tool"; name: string; errorCode?: string } & Timed;

export type Step =
  | { type: "emergency" | "gave_up" }
  | { type: "context"; share: number; layer: Notes["layer"]; at: number }
  | ModelStep
  | { type: "skipped"; channel: Channel["name"]; reason: SkipReason }
  | { type: "lesson"; usedAs: "examples" | "reply"; sampleIds: string[] }
  | ({ type: "layer" } & AppliedLayer)
  | ToolStep
  | ({ type: "finding" } & Finding);

export type TurnFailure = "turn_timeout" | "turn_step_limit" | "turn_stopped" | "model_failed";

/** What happened in a turn, on every channel that it tried. */
export interface TurnLog {
  steps: Step[];
  lookups: Lookup[];
}

export interface TurnRecord extends TurnLog {
  note?: string;
  /** Set if the turn changed them. */
  notes?: Notes;
  /** What followed the shopper's message, less what was held back. Each call has one result. */
  transcript: ChatMessage[];
  /** What its tools returned, which later replies may still state. */
  facts: { productIds: string[]; passages: Evidence["passages"] };
}

export type Reply = Required<
  Pick<Message, "text" | "cards" | "sources" | "channel" | "comparison" | "offersPerson">
> &
  Pick<Message, "stopped" | "suggestions" | "caseId" | "proposalId">;

export type TurnOutcome = TurnRecord &
  (({ status: "answered" } & Reply) | { status: "failed"; code: TurnFailure });

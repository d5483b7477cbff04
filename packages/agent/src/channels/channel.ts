import type { Locale, ProfileFact, ToolPurpose } from "@askshelf/protocol";
import type { AssistantMessage, ChatMessage } from "../chat.ts";

export interface ToolDescription {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: Record<string, unknown>;
  /** Of a shop's own tool, for the offline rules. No model is sent these two. */
  purpose?: ToolPurpose;
  title?: Record<Locale, string>;
}

export interface ModelRequest {
  messages: ChatMessage[];
  tools: ToolDescription[];
  /** False on the turn's last call, which has to answer. */
  mayCallTools: boolean;
  locale: Locale;
  /** The cards last shown in the conversation, in order, or the product of the page. */
  focus: { id: string; title: string }[];
  /** What the shopper has said of themselves, for the offline rules. A model reads `messages`. */
  facts?: ProfileFact[];
  /** The most that the reply may take. */
  replyTokens?: number;
  signal: AbortSignal;
  /** The longest silence before or between chunks, keep-alives aside. The default is 15,000. */
  patienceMs?: number;
  /** Gets only what a shopper may see. */
  onText(text: string): void;
  /** Whether the shopper has some of this reply to read, so that the rest is less urgent. */
  isShowing?(): boolean;
}

export interface Usage {
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

export interface ModelReply {
  message: AssistantMessage;
  usage?: Usage;
}

/** Whatever writes the next message of a turn: a model service, or the offline rules. */
export interface Channel {
  name: "production" | "fallback" | "offline";
  model?: string;
  /** Rejects unless the message is whole: with a `ChannelError`, or the reason of an abort. */
  complete(request: ModelRequest): Promise<ModelReply>;
}

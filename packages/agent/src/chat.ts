export interface ToolCall {
  id: string;
  name: string;
  /** JSON text as the model wrote it, which may be invalid. */
  arguments: string;
  /** A provider's own data for this call, which it wants back unchanged. */
  extra?: unknown;
}

export interface AssistantMessage {
  role: "assistant";
  content: string;
  toolCalls: ToolCall[];
  /** Never shown. Some providers refuse a history without it. */
  reasoning?: string;
  /** Keep it with the message: without it, the reasoning and each call's `extra` are not sent. */
  origin?: Origin;
}

/** The model that wrote a message. It alone gets the message's private data back. */
export interface Origin {
  /** Stands for the service and the model together. */
  id: string;
  /** Where `reasoning` arrived, and so where it goes back. */
  reasoningField?: "reasoning" | "reasoning_content";
  /** Signed or encrypted reasoning, under the provider's own names. */
  sealed?: Record<string, unknown>;
}

export interface ToolMessage {
  role: "tool";
  callId: string;
  content: string;
}

/** A message as we store it. A channel converts it to its provider's shape. */
export type ChatMessage =
  { role: "system" | "user"; content: string } | AssistantMessage | ToolMessage;

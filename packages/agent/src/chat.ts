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
}

export interface ToolMessage {
  role: "tool";
  callId: string;
  content: string;
}

/** A message as we store it. A channel converts it to its provider's shape. */
export type ChatMessage =
  { role: "system" | "user"; content: string } | AssistantMessage | ToolMessage;

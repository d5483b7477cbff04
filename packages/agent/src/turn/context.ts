import type { ToolDescription } from "../channels/channel.ts";
import type { ChatMessage } from "../chat.ts";

export interface ContextParts {
  rules: string;
  tools: ToolDescription[];
  /** Earlier exchanges, oldest first. One is never split, so a call stays with its result. */
  history: ChatMessage[][];
  /** The shopper's message, and what this turn has added since. */
  current: ChatMessage[];
  limitTokens: number;
}

export interface ModelInput {
  messages: ChatMessage[];
  tools: ToolDescription[];
  tokens: number;
  /** What this turn can still add, with all of the history left out. */
  roomTokens: number;
}

const LEFT_OUT: ChatMessage = {
  role: "user",
  content: "[Earlier messages are left out. Ask the shopper if you need something from them.]",
};

/** The model's input: the newest exchanges that fit, and a note if older ones do not. */
export function assembleInput(parts: ContextParts): ModelInput {
  const rules: ChatMessage = { role: "system", content: parts.rules };
  let tokens = estimateTokens([rules, parts.tools, LEFT_OUT, parts.current]);
  const roomTokens = parts.limitTokens - tokens;

  const kept: ChatMessage[][] = [];
  for (const exchange of parts.history.toReversed()) {
    const cost = estimateTokens(exchange);
    if (tokens + cost > parts.limitTokens) break;
    tokens += cost;
    kept.unshift(exchange);
  }
  const note = kept.length < parts.history.length ? [LEFT_OUT] : [];
  return {
    messages: [rules, ...note, ...kept.flat(), ...parts.current],
    tools: parts.tools,
    tokens,
    roomTokens,
  };
}

/** Errs high: a Chinese character (3 bytes) counts as one token, and so do 3 letters. */
export function estimateTokens(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 3);
}

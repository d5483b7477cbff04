import type { Usage } from "./channel.ts";

/** One event of a streamed reply, with the fields that any provider adds. */
export interface Chunk {
  choices?: { delta?: Delta | null; finish_reason?: string | null; error?: unknown }[] | null;
  usage?: ProviderUsage | null;
  error?: unknown;
  /** Some providers send an error as a bare `{ code, message }`. */
  message?: unknown;
}

export interface Delta {
  content?: string | null;
  tool_calls?: ToolCallDelta[] | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  /** OpenRouter. */
  reasoning_details?: ReasoningDetail[] | null;
  /** Ark. */
  encrypted_content?: string | null;
}

export interface ToolCallDelta {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | object | null } | null;
  /** Gemini's thought signature. */
  extra_content?: unknown;
}

export interface ReasoningDetail {
  type?: string;
  index?: number;
  text?: string | null;
  summary?: string | null;
  signature?: string | null;
}

interface ProviderUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
}

/** Far past any real call, and within what is stored. */
const MOST_TOKENS = 1e9;

export function usageOf({ usage }: Chunk): Usage | undefined {
  if (!usage) return undefined;
  const inputTokens = count(usage.prompt_tokens);
  // Thinking is billed as output even where only the total counts it.
  const outputTokens = Math.max(
    count(usage.completion_tokens),
    count(usage.total_tokens) - inputTokens,
  );
  const cachedTokens =
    count(usage.prompt_tokens_details?.cached_tokens) || count(usage.prompt_cache_hit_tokens);
  if (inputTokens + outputTokens === 0) return undefined;
  return { inputTokens, cachedTokens: Math.min(cachedTokens, inputTokens), outputTokens };
}

function count(tokens: unknown): number {
  return Number.isSafeInteger(tokens) ? Math.min(Math.max(0, Number(tokens)), MOST_TOKENS) : 0;
}

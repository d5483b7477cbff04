import type { ServicePreset } from "../service.ts";

export interface Preset extends ServicePreset {
  /** Each provider silently ignores, or refuses, one of the two. The default is `max_tokens`. */
  lengthField?: "max_completion_tokens";
  /** Added to each request, mostly to turn thinking off: a shopper is waiting. */
  body?: Record<string, unknown>;
  /** The provider refuses an assistant message that comes back without `reasoning_content`. */
  wantsReasoning?: boolean;
}

// No model names here: they change every few months, so the owner always sets one.
export const PRESETS: Record<string, Preset> = {
  deepseek: {
    url: "https://api.deepseek.com",
    needsKey: true,
    body: { thinking: { type: "disabled" } },
    wantsReasoning: true,
  },
  openai: {
    url: "https://api.openai.com/v1",
    needsKey: true,
    lengthField: "max_completion_tokens",
    body: { reasoning_effort: "none" },
  },
  ark: {
    url: "https://ark.cn-beijing.volces.com/api/v3",
    needsKey: true,
    body: { thinking: { type: "disabled" } },
  },
  dashscope: {
    url: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    needsKey: true,
    body: { enable_thinking: false },
  },
  siliconflow: { url: "https://api.siliconflow.cn/v1", needsKey: true },
  openrouter: { url: "https://openrouter.ai/api/v1", needsKey: true },
  gemini: { url: "https://generativelanguage.googleapis.com/v1beta/openai", needsKey: true },
  ollama: { url: "http://127.0.0.1:11434/v1", body: { reasoning_effort: "none" } },
};

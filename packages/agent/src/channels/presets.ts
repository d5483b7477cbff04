import type { ServicePreset } from "../service.ts";

export interface Preset extends ServicePreset {
  /** Each provider silently ignores, or refuses, one of the two. The default is `max_tokens`. */
  lengthField?: "max_completion_tokens";
  /** Fields that turn thinking off or down: a shopper is waiting. Dropped if a model refuses. */
  thinkingSwitch?: Record<string, unknown>;
  /** The provider refuses an assistant message that comes back without `reasoning_content`. */
  wantsReasoning?: boolean;
  /** Added to a request whose history carries `reasoning_content`. */
  withReplayedReasoning?: Record<string, unknown>;
  /** Stands in for the signature on a call that another model made. */
  foreignCallExtra?: unknown;
  /** The only way to forbid a call is then to send no tools. */
  ignoresToolChoice?: boolean;
  /** The text may begin as reasoning, with only a `</think>` to end it. */
  mayOmitThinkTag?: boolean;
  /** What the owner has to do on the provider's side. */
  advice?: string;
}

// No model names here: they change every few months, so the owner always sets one.
export const PRESETS: Record<string, Preset> = {
  deepseek: {
    url: "https://api.deepseek.com",
    needsKey: true,
    thinkingSwitch: { thinking: { type: "disabled" } },
    wantsReasoning: true,
  },
  openai: {
    url: "https://api.openai.com/v1",
    needsKey: true,
    lengthField: "max_completion_tokens",
    thinkingSwitch: { reasoning_effort: "none" },
  },
  ark: {
    url: "https://ark.cn-beijing.volces.com/api/v3",
    needsKey: true,
    thinkingSwitch: { thinking: { type: "disabled" } },
    advice: "Activate the model in the Ark console before its first use.",
  },
  dashscope: {
    url: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    needsKey: true,
    thinkingSwitch: { enable_thinking: false },
    withReplayedReasoning: { preserve_thinking: true },
  },
  siliconflow: {
    url: "https://api.siliconflow.cn/v1",
    needsKey: true,
    thinkingSwitch: { enable_thinking: false },
  },
  openrouter: {
    url: "https://openrouter.ai/api/v1",
    needsKey: true,
    thinkingSwitch: { reasoning: { effort: "none" } },
  },
  gemini: {
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    needsKey: true,
    thinkingSwitch: { reasoning_effort: "low" },
    foreignCallExtra: { google: { thought_signature: "skip_thought_signature_validator" } },
  },
  ollama: {
    url: "http://127.0.0.1:11434/v1",
    thinkingSwitch: { reasoning_effort: "none" },
    ignoresToolChoice: true,
    advice:
      "Start Ollama with OLLAMA_CONTEXT_LENGTH at least 2048 above ASKSHELF_CHAT_CONTEXT_TOKENS, or it drops old messages without a word.",
  },
  "llama.cpp": {
    url: "http://127.0.0.1:9931/v1",
    advice: "Start llama-server with --reasoning off. Older builds need --jinja and use port 8080.",
  },
  vllm: {
    url: "http://127.0.0.1:8000/v1",
    thinkingSwitch: { chat_template_kwargs: { enable_thinking: false } },
    mayOmitThinkTag: true,
    advice:
      "Start vLLM with --enable-auto-tool-choice and --tool-call-parser, and for a model that thinks, --reasoning-parser.",
  },
};

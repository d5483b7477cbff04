import OpenAI from "openai";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { ChatMessage, ToolCall } from "../chat.ts";
import type { Service } from "../service.ts";
import type { Channel, ModelReply, ModelRequest, Usage } from "./channel.ts";
import type { Preset } from "./presets.ts";
import { ToolCallCollector } from "./tool-call-collector.ts";

const MAX_REPLY_TOKENS = 2048;
const WHOLE_REPLY = ["stop", "tool_calls", "function_call"];

/** Any service that speaks OpenAI's chat completions. */
export function createOpenAiChannel(service: Service<Preset>): Channel {
  // Left unset, the key, organization and project would be taken from OPENAI_* variables
  // and sent to whichever host this is. The client's own retries would outlast the deadline.
  const client = new OpenAI({
    baseURL: service.url,
    apiKey: service.key ?? "none",
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: "off",
  });

  return {
    name: "production",
    async complete(request) {
      const { preset, model } = service;
      const chunks = await client.chat.completions.create(
        {
          ...preset.body,
          model,
          messages: request.messages.map((message) => toProviderMessage(message, preset)),
          tools: request.tools.map((tool) => ({ type: "function", function: tool })),
          tool_choice: request.mayCallTools ? "auto" : "none",
          [preset.lengthField ?? "max_tokens"]: MAX_REPLY_TOKENS,
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal: request.signal },
      );
      return collectReply(chunks, request);
    },
  };
}

async function collectReply(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  { signal, onText }: ModelRequest,
): Promise<ModelReply> {
  const calls = new ToolCallCollector();
  let content = "";
  let reasoning = "";
  let finishReason: string | undefined;
  let usage: Usage | undefined;

  for await (const chunk of chunks) {
    if (chunk.usage) usage = toUsage(chunk.usage);
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    if (!choice?.delta) continue;

    reasoning += (choice.delta as { reasoning_content?: string }).reasoning_content ?? "";
    for (const delta of choice.delta.tool_calls ?? []) calls.add(delta);
    if (choice.delta.content) {
      content += choice.delta.content;
      onText(choice.delta.content);
    }
  }

  // The client ends the loop with no error on an abort, and on a stream that just stops.
  signal.throwIfAborted();
  if (!WHOLE_REPLY.includes(finishReason ?? "")) {
    throw new Error(`The reply was cut off (finish reason: ${finishReason ?? "none"}).`);
  }
  const toolCalls = calls.finish();
  return {
    message: { role: "assistant", content, toolCalls, reasoning: reasoning || undefined },
    usage,
  };
}

function toUsage(usage: OpenAI.CompletionUsage): Usage {
  return {
    inputTokens: usage.prompt_tokens,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
    outputTokens: usage.completion_tokens,
  };
}

function toProviderMessage(message: ChatMessage, preset: Preset): ChatCompletionMessageParam {
  if (message.role === "tool") {
    return { role: "tool", tool_call_id: message.callId, content: message.content };
  }
  if (message.role !== "assistant") return message;
  return {
    role: "assistant",
    content: message.content,
    ...(message.toolCalls.length > 0 && { tool_calls: message.toolCalls.map(toProviderCall) }),
    ...(preset.wantsReasoning && { reasoning_content: message.reasoning ?? "" }),
  };
}

function toProviderCall(call: ToolCall): OpenAI.ChatCompletionMessageFunctionToolCall {
  return {
    id: call.id,
    type: "function",
    function: { name: call.name, arguments: isJson(call.arguments) ? call.arguments : "{}" },
    ...(call.extra !== undefined && { extra_content: call.extra }),
  };
}

// Servers that parse the history refuse the whole request over one broken call.
function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

import { createHash } from "node:crypto";
import type { AssistantMessage, ChatMessage, ToolCall } from "../chat.ts";
import type { Service } from "../service.ts";
import type { ModelRequest } from "./channel.ts";
import { parseJson } from "./parse-json.ts";
import { plainSchema } from "./plain-schema.ts";
import type { Preset } from "./presets.ts";

export const MAX_REPLY_TOKENS = 2048;

/** A signature is good for one model of one service. Hashed, since a URL can hold a secret. */
export function originIdOf({ url, preset, model }: Service<Preset>): string {
  return createHash("sha256").update(`${url} ${preset.url} ${model}`).digest("hex").slice(0, 12);
}

/** The request in the provider's shape, but for the preset's thinking switch. */
export function requestBody(
  { preset, model }: Service<Preset>,
  originId: string,
  request: ModelRequest,
): object {
  const messages = request.messages.map((message) => toProviderMessage(message, preset, originId));
  const replaysReasoning = messages.some((message) => "reasoning_content" in message);
  return {
    model,
    messages,
    ...toolFields(request, preset),
    ...(replaysReasoning && preset.withReplayedReasoning),
    [preset.lengthField ?? "max_tokens"]: request.replyTokens ?? MAX_REPLY_TOKENS,
    stream: true,
    stream_options: { include_usage: true },
  };
}

function toolFields({ tools, mayCallTools }: ModelRequest, preset: Preset): object {
  if (tools.length === 0 || (!mayCallTools && preset.ignoresToolChoice)) return {};
  return {
    tools: tools.map(({ name, description, parameters }) => ({
      type: "function",
      function: { name, description, parameters: plainOnce(parameters) },
    })),
    tool_choice: mayCallTools ? "auto" : "none",
  };
}

const plainSchemas = new WeakMap<object, object>();

function plainOnce(schema: Record<string, unknown>): object {
  const plain = plainSchemas.get(schema) ?? plainSchema(schema);
  plainSchemas.set(schema, plain);
  return plain;
}

function toProviderMessage(message: ChatMessage, preset: Preset, originId: string): object {
  const { role, content } = message;
  if (message.role === "tool") return { role, tool_call_id: message.callId, content };
  if (message.role !== "assistant") return { role, content };

  const isOwn = message.origin?.id === originId;
  const calls = message.toolCalls.map((call) =>
    toProviderCall(call, isOwn ? call.extra : preset.foreignCallExtra),
  );
  return {
    role,
    content,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...(preset.wantsReasoning && { reasoning_content: "" }),
    ...(isOwn && privateFields(message)),
  };
}

function privateFields({ origin, reasoning }: AssistantMessage): object {
  const field = origin?.reasoningField;
  return { ...(field && reasoning && { [field]: reasoning }), ...origin?.sealed };
}

function toProviderCall({ id, name, arguments: args }: ToolCall, extra: unknown): object {
  // Servers that parse the history refuse the whole request over one broken call.
  const isObject = args.trimStart().startsWith("{") && parseJson(args) !== undefined;
  return {
    id,
    type: "function",
    function: { name, arguments: isObject ? args : "{}" },
    extra_content: extra,
  };
}

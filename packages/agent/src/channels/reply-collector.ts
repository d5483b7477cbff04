import type { AssistantMessage } from "../chat.ts";
import type { Usage } from "./channel.ts";
import { ChannelError } from "./channel-error.ts";
import { type Chunk, usageOf } from "./chunk.ts";
import { quote } from "./provider-error.ts";
import { ReasoningCollector } from "./reasoning-collector.ts";
import { ToolCallCollector } from "./tool-call-collector.ts";
import type { VisibleText } from "./visible-text.ts";

/** Whether calls were made is read from the calls: Gemini says "stop" either way. */
const WHOLE_REPLY = ["stop", "tool_calls", "function_call", "eos", "end_turn"];

/** Builds one message from a stream's chunks. */
export class ReplyCollector {
  usage?: Usage;
  finishReason?: string;
  private content = "";
  private readonly calls = new ToolCallCollector();
  private readonly reasoning = new ReasoningCollector();

  constructor(private readonly text: VisibleText) {}

  add(chunks: Chunk[]): void {
    let content = "";
    for (const chunk of chunks) {
      this.usage = usageOf(chunk) ?? this.usage;
      const { delta, finish_reason } = chunk.choices?.[0] ?? {};
      this.finishReason = finish_reason?.toLowerCase() || this.finishReason;
      if (!delta) continue;
      this.reasoning.add(delta);
      for (const piece of delta.tool_calls ?? []) this.calls.add(piece);
      if (typeof delta.content === "string") content += delta.content;
    }
    this.content += content;
    this.text.add(content);
  }

  /** All that the model has sent, whether or not a shopper may see it. */
  get output(): string {
    const calls = this.calls.finish().map((call) => call.name + call.arguments);
    return [this.reasoning.text, this.content, ...calls].join("");
  }

  /** Throws unless the message is whole. */
  finish(originId: string): AssistantMessage {
    const isWhole = WHOLE_REPLY.includes(this.finishReason ?? "");
    if (isWhole) this.text.finish();
    if (this.text.leakedCall) {
      throw new ChannelError("leaked_call", "The model wrote a tool call as text.");
    }
    if (!isWhole) throw unfinished(this.finishReason);

    const toolCalls = this.calls.finish();
    const reasoning = this.reasoning.text || this.text.thoughts.trim();
    const replay = this.reasoning.toReplay();
    const hasPrivateData = replay || toolCalls.some((call) => call.extra);
    return {
      role: "assistant",
      content: this.text.shown,
      toolCalls,
      ...(reasoning && { reasoning }),
      ...(hasPrivateData && { origin: { id: originId, ...replay } }),
    };
  }
}

function unfinished(reason = "none"): ChannelError {
  const why = `(finish reason: ${quote(reason)})`;
  if (/content_filter|sensitive|safety/.test(reason)) {
    return new ChannelError("moderation", `The model service withheld the reply ${why}.`);
  }
  return new ChannelError(
    reason === "error" ? "server" : "cut_off",
    `The reply was cut off ${why}.`,
  );
}

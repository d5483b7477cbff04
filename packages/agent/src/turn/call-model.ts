import type { Channel, ModelRequest, Usage } from "../channels/channel.ts";
import { ChannelError } from "../channels/channel-error.ts";
import type { AssistantMessage } from "../chat.ts";
import type { ModelInput } from "../context/context-window.ts";
import { estimateTokens } from "../context/tokens.ts";
import type { Finding } from "../fact-check/index.ts";
import { withinTime } from "../until-aborted.ts";
import type { Draft } from "./reply-text.ts";
import type { SkipReason, Spent, Step, TurnRequest } from "./turn.ts";

export type Caller = Pick<
  TurnRequest<unknown>,
  "channels" | "health" | "meter" | "locale" | "signal" | "onFault"
>;

export interface Call extends Pick<ModelRequest, "mayCallTools" | "focus" | "facts"> {
  channel: Channel;
  input: ModelInput;
  allowedMs: number;
  /** Takes the text that a shopper is to see. */
  draft?: Draft;
  /** A reply with neither text nor a tool call is then the channel's failure. */
  mustSpeak?: boolean;
  /** The call is really being made. */
  onStart?(): void;
}

export type CallResult = { usage?: Usage } & (
  | { type: "reply"; message: AssistantMessage }
  | { type: "held"; finding: Finding; written: string }
  | { type: "overflow" }
  | { type: "unavailable" }
);

/** One model call, within its share of the time and the spend. Rejects only at the deadline. */
export async function callModel(turn: Caller, steps: Step[], call: Call): Promise<CallResult> {
  const { channel, draft, allowedMs } = call;
  const { tokens: inputTokens, replyTokens } = call.input;
  const { name } = channel;
  turn.signal.throwIfAborted();
  const skip = (reason: SkipReason): CallResult => {
    steps.push({ type: "skipped", channel: name, reason });
    return { type: "unavailable" };
  };

  if (allowedMs <= 0) return skip("no_time");
  const { health, meter } = name === "offline" ? { health: undefined, meter: undefined } : turn;
  if (health && !health.mayTry(name)) return skip("resting");
  const settle = await meter?.reserve(name, inputTokens + replyTokens);
  if (settle === null) return skip("spend_cap");

  call.onStart?.();
  const startedAt = Date.now();
  const completion = await complete(turn, call);
  const { message, usage, error, written } = completion;
  const { messages, tools } = call.input;
  const output = message ?? { role: "assistant", content: written, toolCalls: [] };
  steps.push({
    type: "model",
    channel: name,
    model: channel.model,
    full: name === "offline" ? undefined : { messages, tools, output },
    at: startedAt,
    milliseconds: Date.now() - startedAt,
    usage,
    error: error?.kind,
  });
  const settling = settle?.(spentOn(completion, inputTokens));
  // Tools need not wait for it, and it is then written with the next call's reservation.
  if (message?.toolCalls.length) settling?.catch((cause) => turn.onFault(cause, "meter"));
  else await settling;
  turn.signal.throwIfAborted();

  if (error) {
    health?.failed(name, error, startedAt);
    turn.onFault(error, `${name} channel`);
    return { type: error.kind === "overflow" ? "overflow" : "unavailable" };
  }
  health?.succeeded(name, startedAt);
  if (message) draft?.end();
  if (draft?.finding) return { type: "held", finding: draft.finding, written, usage };
  return message ? { type: "reply", message, usage } : { type: "unavailable" };
}

interface Completion {
  message?: AssistantMessage;
  usage?: Usage;
  error?: ChannelError;
  written: string;
}

/** Stops the stream at the first finding: the rest would be paid for and thrown away. */
async function complete(
  turn: Caller,
  { channel, input, mayCallTools, focus, facts, draft, allowedMs, mustSpeak }: Call,
): Promise<Completion> {
  let written = "";
  try {
    const reply = await withinTime(allowedMs, turn.signal, (signal, giveUp) =>
      channel.complete({
        messages: input.messages,
        tools: input.tools,
        mayCallTools,
        focus,
        facts,
        replyTokens: input.replyTokens,
        locale: turn.locale,
        signal,
        isShowing: draft?.isShowing,
        onText(piece) {
          if (signal.aborted) return;
          written += piece;
          draft?.write(piece);
          if (draft?.finding) giveUp();
        },
      }),
    );
    const { content, toolCalls } = reply.message;
    const isEmpty = mustSpeak && !content.trim() && toolCalls.length === 0;
    const error = isEmpty ? new ChannelError("empty", "The reply was empty.") : undefined;
    return { ...reply, error, written };
  } catch (cause) {
    if (draft?.finding || turn.signal.aborted) return { written };
    const kind = (cause as Error).name === "TimeoutError" ? "stalled" : "server";
    const error =
      cause instanceof ChannelError ? cause : new ChannelError(kind, (cause as Error).message);
    return { error, usage: error.usage, written };
  }
}

/** A service that refused the call charged nothing. One that began it probably did. */
function spentOn({ message, usage, error, written }: Completion, inputTokens: number): Spent {
  if (usage) return { ...usage, estimated: false };
  const output = message ? outputOf(message) : error?.output || written;
  const wasBegun =
    !error || message || output || ["stalled", "cut_off", "leaked_call"].includes(error.kind);
  return {
    inputTokens: wasBegun ? inputTokens : 0,
    cachedTokens: 0,
    outputTokens: wasBegun ? estimateTokens(output) : 0,
    estimated: true,
  };
}

function outputOf({ reasoning = "", content, toolCalls }: AssistantMessage): string {
  return [reasoning, content, ...toolCalls.map((call) => call.name + call.arguments)].join("");
}

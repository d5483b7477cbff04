import type { Channel, ModelRequest, Usage } from "../channels/channel.ts";
import { ChannelError } from "../channels/channel-error.ts";
import { MAX_REPLY_TOKENS } from "../channels/request-body.ts";
import type { AssistantMessage } from "../chat.ts";
import type { Finding } from "../fact-check/index.ts";
import { withinTime } from "../until-aborted.ts";
import { estimateTokens, type ModelInput } from "./context.ts";
import type { Draft } from "./reply-text.ts";
import type { Spent, Step, TurnRequest } from "./turn.ts";

const SHARE_IF_NOT_LAST = 0.7;

export interface Call extends Pick<ModelRequest, "mayCallTools" | "focus"> {
  channel: Channel;
  input: ModelInput;
  draft: Draft;
  /** Time that must be left for the channels after this one; undefined for the last. */
  reserveMs?: number;
}

export type CallResult =
  | { type: "reply"; message: AssistantMessage }
  | { type: "held"; finding: Finding; written: string }
  | { type: "unavailable" };

/** One model call, within its share of the time and the spend. Rejects only at the deadline. */
export async function callModel(
  turn: TurnRequest<unknown>,
  steps: Step[],
  call: Call,
): Promise<CallResult> {
  const { channel, draft, reserveMs } = call;
  const inputTokens = call.input.tokens;
  const { name } = channel;
  turn.signal.throwIfAborted();
  const skip = (reason: Extract<Step, { type: "skipped" }>["reason"]): CallResult => {
    steps.push({ type: "skipped", channel: name, reason });
    return { type: "unavailable" };
  };

  const left = turn.deadline - Date.now();
  const allowedMs =
    reserveMs === undefined ? left + 1000 : Math.min(left * SHARE_IF_NOT_LAST, left - reserveMs);
  if (allowedMs <= 0) return skip("no_time");
  const { health, meter } = name === "offline" ? { health: undefined, meter: undefined } : turn;
  if (health && !health.mayTry(name)) return skip("resting");
  const settle = await meter?.reserve(name, inputTokens + MAX_REPLY_TOKENS);
  if (settle === null) return skip("spend_cap");

  const { limitTokens } = turn;
  turn.onEvent({ type: "context", usedTokens: Math.min(inputTokens, limitTokens), limitTokens });
  const startedAt = Date.now();
  const { message, usage, error, written } = await complete(turn, call, allowedMs);
  steps.push({
    type: "model",
    channel: name,
    milliseconds: Date.now() - startedAt,
    usage,
    error: error?.kind,
  });
  await settle?.(spentOn(usage, error, inputTokens, written));
  turn.signal.throwIfAborted();

  if (error) {
    health?.failed(name, error);
    turn.onFault(error, `${name} channel`);
    return { type: "unavailable" };
  }
  health?.succeeded(name);
  if (message) draft.end();
  if (draft.finding) return { type: "held", finding: draft.finding, written };
  return message ? { type: "reply", message } : { type: "unavailable" };
}

interface Completion {
  message?: AssistantMessage;
  usage?: Usage;
  error?: ChannelError;
  written: string;
}

/** Stops the stream at the first finding: the rest would be paid for and thrown away. */
async function complete(
  turn: TurnRequest<unknown>,
  { channel, input, mayCallTools, focus, draft }: Call,
  allowedMs: number,
): Promise<Completion> {
  const held = new AbortController();
  let written = "";
  try {
    const reply = await withinTime(
      allowedMs,
      AbortSignal.any([turn.signal, held.signal]),
      (signal) =>
        channel.complete({
          messages: input.messages,
          tools: input.tools,
          mayCallTools,
          focus,
          locale: turn.locale,
          signal,
          onText(piece) {
            if (signal.aborted) return;
            written += piece;
            draft.write(piece);
            if (draft.finding) held.abort();
          },
        }),
    );
    return { ...reply, written };
  } catch (cause) {
    if (held.signal.aborted || turn.signal.aborted) return { written };
    const kind = (cause as Error).name === "TimeoutError" ? "stalled" : "server";
    const error =
      cause instanceof ChannelError ? cause : new ChannelError(kind, (cause as Error).message);
    return { error, usage: error.usage, written };
  }
}

/** A service that refused the call charged nothing. One that began it probably did. */
function spentOn(
  usage: Usage | undefined,
  error: ChannelError | undefined,
  inputTokens: number,
  written: string,
): Spent {
  if (usage) return { ...usage, estimated: false };
  const wasBegun =
    !error || written !== "" || ["stalled", "cut_off", "leaked_call"].includes(error.kind);
  return {
    inputTokens: wasBegun ? inputTokens : 0,
    cachedTokens: 0,
    outputTokens: wasBegun ? estimateTokens(written) : 0,
    estimated: true,
  };
}

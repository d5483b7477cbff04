import type { ContextWindow, ModelInput } from "../context/context-window.ts";
import { type Call, type CallResult, callModel } from "./call-model.ts";
import type { Step, TurnRequest } from "./turn.ts";

const MOST_OVERFLOWS = 3;

/**
 * One model call that teaches the window how the service counts. If the service finds the input too
 * long, `prepare` is asked for another, which the window then makes shorter.
 */
export async function callInWindow(
  request: TurnRequest<unknown>,
  steps: Step[],
  { window, channel }: { window: ContextWindow; channel: Call["channel"] },
  prepare: () => Omit<Call, "channel" | "input"> & { input: ModelInput | undefined },
): Promise<CallResult> {
  const { limitTokens, onEvent } = request;
  const { notes } = window;
  for (let overflows = 0; overflows <= MOST_OVERFLOWS; overflows++) {
    const { input, ...call } = prepare();
    if (!input) break;
    const usedTokens = Math.ceil(input.tokens * window.notes.scale);
    const onStart = (): void =>
      onEvent({ type: "context", usedTokens, limitTokens, layer: notes.layer });
    const result = await callModel(request, steps, { ...call, channel, input, onStart });
    if (result.usage) window.learnUsage(input.tokens, result.usage.inputTokens);
    if (result.type !== "overflow") return result;
    window.learnOverflow(input.tokens);
  }
  // No size was taken, so the refusals say nothing of how this service counts.
  window.notes = notes;
  steps.push({ type: "skipped", channel: channel.name, reason: "too_long" });
  return { type: "unavailable" };
}

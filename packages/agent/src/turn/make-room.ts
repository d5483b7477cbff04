import type { ContextWindow } from "../context/context-window.ts";
import type { Ask } from "../context/digest-by-model.ts";
import { questionMessage } from "../context/exchange.ts";
import { applyLayers } from "../context/layers.ts";
import { untilAborted } from "../until-aborted.ts";
import { askAside } from "./ask-aside.ts";
import type { Memory, Step, TurnRequest } from "./turn.ts";

/** The rest of the turn's time is for the answer. */
const SUMMARY_SHARE_OF_TIME = 0.25;

/** Applies the layer that is due, from the turn's own budget. Never rejects: the turn goes on. */
export async function makeRoom(
  request: TurnRequest<unknown>,
  window: ContextWindow,
  { readTurns }: Memory,
): Promise<Step[]> {
  const { question, note, deadline, signal, onFault } = request;
  const current = [questionMessage(question, note)];
  const share = window.shareWith(window.notes, current);
  const steps: Step[] = [{ type: "context", share, layer: window.notes.layer, at: Date.now() }];
  const ask: Ask = async (instructions, material) => {
    const { text, step } = await askAside(request, {
      instructions,
      material,
      allowedMs: (deadline - Date.now()) * SUMMARY_SHARE_OF_TIME,
      replyTokens: window.replyTokens,
    });
    if (step) steps.push(step);
    return text;
  };

  try {
    const layering = applyLayers(window, current, { readTurns, ask });
    const applied = await untilAborted(layering, signal);
    if (applied) steps.push({ type: "layer", ...applied });
  } catch (error) {
    if (!signal.aborted) onFault(error, "context layer");
  }
  return steps;
}

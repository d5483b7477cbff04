import type { Lookup, Step } from "@askshelf/agent";
import type { TimelineStep } from "@askshelf/protocol";

/** The steps as they are stored for good: without full inputs, and timed from the turn's start. */
export function compactTrace(steps: Step[], begunAt: number): Step[] {
  return steps.map((step) =>
    "at" in step ? { ...step, at: step.at - begunAt, full: undefined } : step,
  );
}

export function timelineOf(trace: Step[], lookups: Lookup[], hasInputs: boolean): TimelineStep[] {
  const layerPlace = trace.findIndex(({ type }) => type === "layer");
  let [reached, tools, calls] = [0, 0, 0];

  return trace.map((step, place): TimelineStep => {
    const offset = "at" in step ? step.at : reached;
    reached = Math.max(reached, offset + ("milliseconds" in step ? step.milliseconds : 0));
    if (step.type === "tool") {
      const lookup = lookups[tools++];
      return { ...step, offset, arguments: lookup?.arguments ?? "", result: lookup?.result };
    }
    if (step.type !== "model") return { ...step, offset };
    const call = hasInputs && step.channel !== "offline" ? ++calls : undefined;
    return { ...step, offset, call, purpose: place < layerPlace ? "summary" : "reply" };
  });
}

import type { Label, Transition, Workflow } from "@askshelf/protocol";
import ms, { type StringValue } from "ms";

/** The triggers that the engine fires by itself. */
export const ENGINE_TRIGGERS = {
  opened: { en: "The case is opened", zh: "工单创建时" },
  clarified: {
    en: "The shopper adds the topic or order number",
    zh: "顾客补充了问题类别或订单号时",
  },
  repeated: { en: "The shopper brings it up again", zh: "顾客再次提起时" },
} satisfies Record<string, Label>;

/** So that an action has ended, one way or the other, before its state times out. */
export const ACTION_SHARE = 0.7;

/** NaN if it is no length of time. */
export function millisecondsOf(duration: string): number {
  return ms(duration as StringValue) ?? Number.NaN;
}

export function sourcesOf({ states }: Workflow, { from, to }: Transition): string[] {
  if (from !== "*") return [from].flat();
  return Object.keys(states).filter((name) => name !== to && !states[name]?.final);
}

/** In the order in which they are tried. */
export function transitionsFrom(workflow: Workflow, state: string, trigger?: string): Transition[] {
  return workflow.transitions.filter(
    (one) => (!trigger || one.trigger === trigger) && sourcesOf(workflow, one).includes(state),
  );
}

/** Without a label of its own, a button shows its trigger. */
export function buttonOf({ label, trigger }: Transition): Label {
  return label ?? trigger.replaceAll("_", " ");
}

/** The most that an outside action may take in this state. */
export function actionLimitIn({ states }: Workflow, state: string): number {
  const after = states[state]?.timeout?.after;
  return after ? millisecondsOf(after) * ACTION_SHARE : Number.POSITIVE_INFINITY;
}

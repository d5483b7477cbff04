import type {
  ActionUse,
  ConditionUse,
  Label,
  Transition,
  Workflow,
  WorkflowState,
} from "@askshelf/sdk/staff";
import { parse } from "yaml";

type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
export const textOf = (value: unknown): string =>
  typeof value === "object" ? "" : String(value ?? "");
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function labelOf(value: unknown): Label {
  return isRecord(value) ? { en: textOf(value.en), zh: textOf(value.zh) } : textOf(value);
}

/**
 * As much of a workflow as a draft holds, so that a faulty one can still be drawn and mended.
 * Nothing, if it is not YAML. Judging it is left to the server.
 */
export function readWorkflow(text: string): Workflow | undefined {
  let file: unknown;
  try {
    file = parse(text, { logLevel: "error" });
  } catch {
    return undefined;
  }
  if (!isRecord(file)) return undefined;
  const states = Object.entries(fieldsOf(file.states));
  const places = Object.entries(fieldsOf(file.layout)).filter(([, place]) => isPlace(place));
  return {
    name: textOf(file.name),
    title: labelOf(file.title),
    opens_when: textOf(file.opens_when),
    initial: textOf(file.initial),
    review: textOf(file.review),
    states: Object.fromEntries(states.map(([name, state]) => [name, stateOf(fieldsOf(state))])),
    transitions: listOf(file.transitions).map(fieldsOf).map(transitionOf),
    layout: Object.fromEntries(places) as Workflow["layout"],
  };
}

function isPlace(value: unknown): boolean {
  return listOf(value).length === 2 && listOf(value).every(Number.isFinite);
}

function stateOf({ label, final, entry, timeout }: Fields): WorkflowState {
  const { after, trigger, actions } = fieldsOf(timeout);
  return {
    label: labelOf(label),
    final: final === true,
    entry: actionsOf(entry),
    timeout: isRecord(timeout)
      ? { after: textOf(after), trigger: textOf(trigger), actions: actionsOf(actions) }
      : undefined,
  };
}

function transitionOf({ trigger, from, to, by, label, when, after }: Fields): Transition {
  return {
    trigger: textOf(trigger),
    from: Array.isArray(from) ? from.map(textOf) : textOf(from),
    to: textOf(to),
    by: listOf(by).map(textOf) as Transition["by"],
    label: labelOf(label),
    when: listOf(when)
      .map(fieldsOf)
      .map((use): ConditionUse => ({ ...use, condition: textOf(use.condition) })),
    after: actionsOf(after),
  };
}

function actionsOf(value: unknown): ActionUse[] {
  return listOf(value)
    .map(fieldsOf)
    .map((use) => ({ ...use, action: textOf(use.action) }));
}

/** The states that a transition names as its sources. `*` names none. */
export function sourcesOf({ from }: Transition): string[] {
  return [from].flat().filter((name) => name && name !== "*");
}

export function leaves(workflow: Workflow, transition: Transition, state: string): boolean {
  if (transition.from !== "*") return sourcesOf(transition).includes(state);
  return !workflow.states[state]?.final && transition.to !== state;
}

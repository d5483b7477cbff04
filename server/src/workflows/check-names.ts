import type { ActionUse, ConditionUse, Workflow } from "@askshelf/protocol";
import { CALL_TOOL, PLACEHOLDERS, type ToolCall } from "./actions.ts";
import { checkResultField, checkToolInput, type NamedTool } from "./check-tool-use.ts";
import { actionLimitIn, ENGINE_TRIGGERS, millisecondsOf } from "./definition.ts";
import { type Faults, nearestOf, type Path } from "./faults.ts";
import {
  actionParameters,
  conditionParameters,
  isInside,
  named,
  type Registry,
} from "./registry.ts";

const LONGEST_MS = 365 * 86_400_000;

/** What a shop's workflow may name. */
export interface Names extends Registry {
  tools: NamedTool[];
  teams: string[];
}

export interface PlacedAction {
  use: ActionUse;
  path: Path;
  /** Where the case is while it runs. A timeout's action has the state that timed out. */
  state: string;
  isOfTimeout?: boolean;
  /** Only the shopper's own press leads to it. */
  isConfirmed?: boolean;
}

export function actionsOf(workflow: Workflow): PlacedAction[] {
  const place = (uses: ActionUse[], at: Path, rest: Omit<PlacedAction, "use" | "path">) =>
    uses.map((use, index): PlacedAction => ({ use, path: [...at, index], ...rest }));
  const states = Object.entries(workflow.states);
  const engineFires = new Set([
    ...Object.keys(ENGINE_TRIGGERS),
    ...states.flatMap(([, { entry, timeout }]) => [
      timeout?.trigger,
      ...[...entry, ...(timeout?.actions ?? [])].map(({ next }) => next),
    ]),
    ...workflow.transitions.flatMap(({ after }) => after.map(({ next }) => next)),
  ]);
  return [
    ...states.flatMap(([state, { entry, timeout }]) => [
      ...place(entry, ["states", state, "entry"], { state }),
      ...place(timeout?.actions ?? [], ["states", state, "timeout", "actions"], {
        state,
        isOfTimeout: true,
      }),
    ]),
    ...workflow.transitions.flatMap(({ after, to, by, trigger }, index) =>
      place(after, ["transitions", index, "after"], {
        state: to,
        isConfirmed: by.join() === "shopper" && !engineFires.has(trigger),
      }),
    ),
  ];
}

/** Every state, condition, action and tool that it names must exist, with parameters that fit. */
export function checkNames(workflow: Workflow, names: Names, faults: Faults): void {
  const requireState = (path: Path, name: string): boolean =>
    faults.requireKnown(path, name, Object.keys(workflow.states), faults.texts.unknownState);

  requireState(["initial"], workflow.initial);
  requireState(["review"], workflow.review);
  for (const [name, { timeout }] of Object.entries(workflow.states)) {
    if (timeout) checkDuration(["states", name, "timeout", "after"], timeout.after, faults);
  }
  for (const [index, { from, to, when }] of workflow.transitions.entries()) {
    const at = ["transitions", index];
    for (const name of from === "*" ? [] : [from].flat()) requireState([...at, "from"], name);
    requireState([...at, "to"], to);
    for (const [place, use] of when.entries()) {
      checkCondition([...at, "when", place], use, names, faults);
    }
  }
  for (const action of actionsOf(workflow)) checkAction(workflow, action, names, faults);
}

function checkDuration(path: Path, duration: string, faults: Faults): boolean {
  const milliseconds = millisecondsOf(duration);
  const fits = milliseconds >= 1000 && milliseconds <= LONGEST_MS;
  if (!fits) faults.add(path, faults.texts.badDuration);
  return fits;
}

const namesOf = (list: { name: string }[]): string[] => list.map(({ name }) => name);

function checkCondition(path: Path, use: ConditionUse, names: Names, faults: Faults): void {
  const { unknownCondition, unknownTool } = faults.texts;
  const known = namesOf(names.conditions);
  faults.requireKnown([...path, "condition"], use.condition, known, unknownCondition);
  const condition = named(names.conditions, use.condition);
  const fits = condition && faults.parse(path, condition.parameters, conditionParameters(use));
  if (fits) checkTeam(path, use.team, names, faults);
  if (fits && typeof use.tool === "string") {
    faults.requireKnown([...path, "tool"], use.tool, namesOf(names.tools), unknownTool);
    const tool = named(names.tools, use.tool);
    if (tool && typeof use.field === "string") {
      checkResultField([...path, "field"], tool, use.field, faults);
    }
  }
}

/** A team may have no members yet, so only what looks like a slip is a fault. "tier2" is none. */
function checkTeam(path: Path, team: unknown, { teams }: Names, faults: Faults): void {
  if (typeof team !== "string") return;
  const lettersOf = (name: string): string => name.replace(/\d/g, "");
  const meant = nearestOf(team, teams);
  if (meant && lettersOf(meant) !== lettersOf(team)) {
    faults.requireKnown([...path, "team"], team, teams, faults.texts.emptyTeam);
  }
}

function checkAction(workflow: Workflow, placed: PlacedAction, names: Names, faults: Faults): void {
  const { use, path, state } = placed;
  const { texts } = faults;
  faults.requireKnown([...path, "action"], use.action, namesOf(names.actions), texts.unknownAction);
  const action = named(names.actions, use.action);
  if (!action) return;

  const parameters = faults.parse(path, action.parameters, actionParameters(use));
  if (parameters) checkTeam(path, use.team, names, faults);
  if (parameters && use.action === CALL_TOOL) {
    checkToolCall(placed, parameters as ToolCall, names, faults);
  }
  if (isInside(action)) {
    for (const key of ["timeout", "next"].filter((one) => one in use)) {
      faults.add([...path, key], texts.onlyOutside(key, use.action));
    }
  } else if (use.timeout && checkDuration([...path, "timeout"], use.timeout, faults)) {
    const limit = Math.round(actionLimitIn(workflow, state));
    if (millisecondsOf(use.timeout) > limit) {
      faults.add([...path, "timeout"], texts.actionTooSlow(state, limit / 1000));
    }
  }
}

function checkToolCall(
  { path, isConfirmed }: PlacedAction,
  { tool, input }: ToolCall,
  { tools }: Names,
  faults: Faults,
): void {
  const { unknownTool, unknownPlaceholder, needsConfirmation } = faults.texts;
  faults.requireKnown([...path, "tool"], tool, namesOf(tools), unknownTool);
  const called = named(tools, tool);
  if (called) checkToolInput([...path, "input"], called, input, faults);
  if (called?.changes && !isConfirmed) faults.add(path, needsConfirmation(tool));
  for (const [name, value] of Object.entries(input)) {
    if (!/^\$[a-z]/i.test(String(value))) continue;
    const known = Object.keys(PLACEHOLDERS);
    faults.requireKnown([...path, "input", name], String(value), known, unknownPlaceholder);
  }
}

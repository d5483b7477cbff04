import { isDeepStrictEqual } from "node:util";
import type { Transition, Workflow } from "@askshelf/protocol";
import { actionsOf } from "./check-names.ts";
import { ENGINE_TRIGGERS, sourcesOf, transitionsFrom } from "./definition.ts";
import type { Faults } from "./faults.ts";

/** Every state must be reachable and have a way out. It needs a workflow whose names all exist. */
export function checkPaths(workflow: Workflow, faults: Faults): void {
  checkFinals(workflow, faults);
  checkTimeouts(workflow, faults);
  checkNexts(workflow, faults);
  checkReach(workflow, takenEdges(workflow, faults), faults);
}

function checkFinals(workflow: Workflow, faults: Faults): void {
  const { states, transitions, review } = workflow;
  const { texts } = faults;
  for (const key of ["initial", "review"] as const) {
    if (states[workflow[key]]?.final) faults.add([key], texts.mayNotBeFinal(key));
  }
  for (const [index, transition] of transitions.entries()) {
    for (const name of sourcesOf(workflow, transition).filter((one) => states[one]?.final)) {
      faults.add(["transitions", index, "from"], texts.leavesFinal(name));
    }
  }
  const isStaffs = ({ by, when }: Transition): boolean => by.includes("staff") && !when[0];
  if (!states[review]?.final && !transitionsFrom(workflow, review).some(isStaffs)) {
    faults.add(["states", review], texts.reviewStuck(review));
  }
}

function checkTimeouts(workflow: Workflow, faults: Faults): void {
  const { finalTimeout, leadsNowhere, mayLeadNowhere } = faults.texts;
  for (const [name, { timeout, final }] of Object.entries(workflow.states)) {
    if (!timeout) continue;
    const path = ["states", name, "timeout", "trigger"];
    const ways = transitionsFrom(workflow, name, timeout.trigger);
    if (final) faults.add(path, finalTimeout(name));
    else if (ways.length === 0) faults.add(path, leadsNowhere(timeout.trigger, name));
    else if (ways.every(({ when }) => when[0]))
      faults.add(path, mayLeadNowhere(timeout.trigger, name));
  }
}

function checkNexts(workflow: Workflow, faults: Faults): void {
  for (const { use, path, state, isOfTimeout } of actionsOf(workflow)) {
    const { next } = use;
    const places = placesOf(workflow, state, isOfTimeout);
    if (next && places[0] && !places.some((one) => transitionsFrom(workflow, one, next)[0])) {
      faults.add([...path, "next"], faults.texts.nextNowhere(next, places[0]));
    }
  }
}

/** Where the case is when an action ends. A timeout has moved it on by then. */
function placesOf(workflow: Workflow, state: string, isOfTimeout = false): string[] {
  if (!isOfTimeout) return [state];
  return transitionsFrom(workflow, state, workflow.states[state]?.timeout?.trigger).map(
    ({ to }) => to,
  );
}

/** The moves that can happen, as `[from, to]`. A transition with none is a fault. */
function takenEdges(workflow: Workflow, faults: Faults): [string, string][] {
  const nexts = actionsOf(workflow).map(({ use }) => use.next);
  const firersOf = ({ trigger, by }: Transition, state: string): string[] => {
    const isEngines =
      (trigger === "opened" ? state === workflow.initial : trigger in ENGINE_TRIGGERS) ||
      trigger === workflow.states[state]?.timeout?.trigger ||
      nexts.includes(trigger);
    return isEngines ? [...by, "engine"] : by;
  };

  // For each state, trigger and firer: the conditions of the transitions so far.
  const earlier = new Map<string, Transition["when"][]>();
  return workflow.transitions.flatMap((transition, index) => {
    const { trigger, to, when } = transition;
    const ways = sourcesOf(workflow, transition).flatMap((from) =>
      firersOf(transition, from).map((firer) => ({ from, key: `${from} ${trigger} ${firer}` })),
    );
    const asksNoMore = (rival: Transition["when"]): boolean =>
      rival.every((use) => when.some((own) => isDeepStrictEqual(own, use)));
    const open = ways.filter(({ key }) => !earlier.get(key)?.some(asksNoMore));
    for (const { key } of open) earlier.set(key, [...(earlier.get(key) ?? []), when]);
    if (open.length === 0) {
      const text = ways.length === 0 ? faults.texts.neverFired : faults.texts.shadowed;
      faults.add(["transitions", index, "trigger"], text(trigger));
    }
    return open.map(({ from }): [string, string] => [from, to]);
  });
}

function checkReach(workflow: Workflow, edges: [string, string][], faults: Faults): void {
  const names = Object.keys(workflow.states);
  const finals = names.filter((name) => workflow.states[name]?.final);
  // A failed action leads to review from anywhere.
  const reached = closure([workflow.initial, workflow.review], edges);
  const canEnd = closure(
    finals,
    edges.map(([from, to]) => [to, from]),
  );
  for (const name of names) {
    if (!reached.has(name)) faults.add(["states", name], faults.texts.unreachable(name));
    else if (!canEnd.has(name)) faults.add(["states", name], faults.texts.deadEnd(name));
  }
}

function closure(start: string[], edges: [string, string][]): Set<string> {
  const found = new Set(start);
  // A set's iterator also visits what is added on the way.
  for (const name of found) {
    for (const [from, to] of edges) if (from === name) found.add(to);
  }
  return found;
}

import {
  type CaseEvent,
  type Rehearsal,
  type RehearsalResult,
  Sender,
  type TeamMember,
  type Workflow,
} from "@askshelf/protocol";
import type { z } from "zod";
import { buttonOf } from "./definition.ts";
import { describeUse, Machine, type NewEvent } from "./machine.ts";
import type { Registry } from "./registry.ts";

type Script = z.output<typeof Rehearsal>;

/** Plays a pretend case on the real engine, with the shop's real staff and their load. */
export function rehearse(
  workflow: Workflow,
  { topic, reference, claims, steps }: Script,
  { registry, staff, shopId }: { registry: Registry; staff: TeamMember[]; shopId: string },
): RehearsalResult {
  const machine = new Machine(
    workflow,
    {
      id: "pretend",
      shopId,
      number: 0,
      state: workflow.initial,
      topic,
      reference: reference || null,
      identity: claims ? { issuer: "shop", subject: "pretend", claims } : null,
      repeats: 0,
      team: null,
      results: {},
      assigneeId: null,
      lastEvent: 0,
      entered: 0,
    },
    registry,
    staff,
  );
  machine.open({ by: "shopper" }, "");
  for (const step of steps) play(machine, step);

  const { state, team } = machine.current;
  return {
    state,
    team,
    closed: machine.isClosed,
    events: machine.events.map(toEvent),
    choices: Sender.options.flatMap((by) =>
      machine.choicesFor(by).map((one) => ({ trigger: one.trigger, label: buttonOf(one), by })),
    ),
    timeout: workflow.states[state]?.timeout?.after ?? null,
    pending: machine.queued.map(({ use }) => describeUse(use)),
  };
}

function play(machine: Machine, step: Script["steps"][number]): void {
  if (step.type === "trigger") machine.fire(step.trigger, { by: step.by });
  else if (step.type === "timeout") machine.timeOut();
  else if (step.type === "repeat") machine.join({ by: "shopper" }, "");
  else {
    const use = machine.queued.shift()?.use;
    if (use && step.type === "action_done") machine.actionDone(use, step.result ?? {});
    else if (use) machine.actionFailed(use, "The pretend action failed.");
  }
}

function toEvent({ data, ...event }: NewEvent): CaseEvent {
  return { ...data, ...event, at: new Date().toISOString() };
}

import type { CaseEvent, Registry, Workflow } from "@askshelf/sdk/staff";
import { say } from "../words.ts";
import { t } from "./strings.ts";

export function describeEvent(
  event: CaseEvent,
  { states, transitions }: Workflow,
  registry: Registry,
): string {
  const { trigger = "", team = "", by } = event;
  const status = (name = ""): string => say(states[name]?.label) || name;
  const action =
    event.tool ?? say(registry.actions.find(({ name }) => name === event.action)?.title);

  switch (event.type) {
    case "opened":
      return t.opened(status(event.to));
    case "joined":
      return t.joined;
    case "moved": {
      if (event.transition === undefined) return t.movedToReview(status(event.to));
      const rivals = transitions.flatMap((one, i) => (one.trigger === trigger ? [i] : []));
      const rule =
        rivals.length > 1 ? t.rule(trigger, rivals.indexOf(event.transition) + 1) : trigger;
      return t.moved(t.actors[by], rule, status(event.to));
    }
    case "refused":
      return t.refused(trigger, status(event.from));
    case "timed_out":
      return t.timedOut(status(event.from));
    case "assigned":
      return event.assignee ? t.assigned(team, event.assignee) : t.queued(team);
    case "action_queued":
      return t.actionStarted(action);
    case "action_failed":
      return t.actionFailed(action);
    case "action_done":
    case "result_noted":
      return t.actionDone(action, JSON.stringify(event.result ?? null));
  }
}

import type { Locale } from "@askshelf/sdk";
import { type CaseDetails, type CaseEvent, inLanguage } from "@askshelf/sdk/staff";
import type { Strings } from "./en.ts";
import { fill } from "./format.ts";

/** A name from a workflow file or a tool's answer, such as `ask_shopper`, as words. */
export const inWords = (name = ""): string => name.replaceAll("_", " ");

/** One sentence. What people wrote, reasons and results are shown beside it. */
export function describeEvent(
  event: CaseEvent,
  labels: CaseDetails["labels"],
  t: Strings,
  locale: Locale,
): string {
  const { type, by, team, assignee } = event;
  const words = t.caseEvents;
  const who = event.author ?? t.actors[by];
  const statusOf = (state = ""): string => inLanguage(labels[state] ?? inWords(state), locale);

  switch (type) {
    case "opened":
    case "joined":
      if (event.trigger === "clarified") return fill(words.clarified, who);
      return by === "staff" ? fill(words[`${type}By`], who) : words[type];
    case "moved":
      return event.transition === undefined
        ? fill(words.movedByFailure, statusOf(event.to))
        : fill(words.moved, who, statusOf(event.to));
    case "refused":
      return fill(words.refused, who, inWords(event.trigger));
    case "timed_out":
      return fill(words.timedOut, statusOf(event.from));
    case "assigned":
      if (assignee && assignee === event.author) return fill(words.taken, who);
      if (assignee) {
        return fill(words.assigned, who, team ? fill(words.inTeam, assignee, team) : assignee);
      }
      return team ? fill(words.queued, who, team) : fill(words.unassigned, who);
    case "result_noted":
      return fill(words.resultNoted, event.tool ?? "");
    default:
      return fill(words[type], nameAction(event, t));
  }
}

function nameAction({ action, tool = "" }: CaseEvent, { caseActions }: Strings): string {
  const isKnown = action === "notify_staff" || action === "call_tool";
  return isKnown ? fill(caseActions[action], tool) : inWords(action);
}

import type { AskshelfError, Message } from "@askshelf/sdk";
import type { Host } from "../contract.ts";
import type { Strings } from "../text/en.ts";
import { fill } from "../text/fill.ts";
import type { State } from "./state.ts";

/** Why a message was not sent, or the conversation not loaded. */
export function describeProblem(error: AskshelfError, { strings, shop }: State): string {
  // A shop that has never answered is more likely set up wrongly than out of reach.
  if (!shop && navigator.onLine) return strings.unavailable;
  switch (error.code) {
    case "network_error":
    case "unavailable":
      return strings.unreachable;
    case "message_too_long":
    case "too_large":
      return fill(strings.tooLong, shop?.maxMessageLength ?? 4000);
    case "rate_limited":
      return fill(strings.rateLimited, error.retryAfter ?? 60);
    case "turn_in_progress":
      return strings.busy;
    default:
      return strings.unexpected;
  }
}

/** Why a stored message has no reply. The server words its own reasons for the shopper. */
export function describeFailure({ error }: Message, strings: Strings): string {
  if (error?.code === "turn_stopped") return strings.stopped;
  return error && error.code !== "turn_interrupted" ? error.message : strings.cutOff;
}

/** A browser reports a refused origin as a dead network, so the owner needs a hint. */
export function hintForOwner(error: AskshelfError, { server, shop }: Host): string {
  return `Askshelf: ${error.message} Check that ${server} has the shop "${shop}" and that ${location.origin} is one of its origins.`;
}

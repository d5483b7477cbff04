import type { AskshelfError, Message } from "@askshelf/sdk";
import type { Strings } from "../text/en.ts";

/** Why a message was not sent, or the conversation not loaded. */
export function describeProblem(error: AskshelfError, strings: Strings, maxLength = 4000): string {
  switch (error.code) {
    case "network_error":
      return strings.unreachable;
    case "message_too_long":
    case "too_large":
      return strings.tooLong(maxLength);
    case "rate_limited":
      return strings.rateLimited(error.retryAfter ?? 60);
    case "turn_in_progress":
      return strings.busy;
    default:
      return strings.unexpected;
  }
}

/** Why a stored message has no reply. The server words its own reasons for the shopper. */
export function describeFailure({ error }: Message, strings: Strings): string {
  return error && error.code !== "turn_interrupted" ? error.message : strings.cutOff;
}

/** A browser reports a refused origin as a dead network, so the owner needs a hint. */
export function hintForOwner(error: AskshelfError, server: string, shop: string): string {
  return error.code === "network_error"
    ? `Askshelf: no answer from ${server}. If it is running, check that the shop "${shop}" exists and that ${location.origin} is one of its origins.`
    : `Askshelf: ${error.message}`;
}

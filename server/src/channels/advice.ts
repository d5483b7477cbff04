import { ChannelError } from "@askshelf/agent";
import { messageOf } from "../errors.ts";
import { withoutQuoted } from "../log.ts";

// "*" stands for the channel's own prefix.
const ADVICE: Record<ChannelError["kind"], string> = {
  key: "Check *_KEY.",
  money: "Add credit to the account behind *_KEY.",
  rate: "The account has reached its rate limit; wait, or have the provider raise it.",
  model: "Check *_MODEL, and that the address is the service's base URL, which often ends in /v1.",
  overflow: "Lower ASKSHELF_CHAT_CONTEXT_TOKENS to what the model takes.",
  moderation: "The service's moderation refused the text.",
  request:
    "Check *_PROVIDER and *_MODEL; a model that answers shoppers must be able to call tools.",
  server: "The service has a fault of its own; try again later.",
  network: "Check *_URL, and that this machine can reach it.",
  stalled: "The service is too slow just now; try again later, or choose a faster model.",
  cut_off: "Try again later; a proxy in between may be cutting streams.",
  empty: "Check that *_URL is an OpenAI-compatible service.",
  leaked_call: "The service does not parse this model's tool calls; choose another host or model.",
};

/** What went wrong with a model service, and what to do about it. */
export function adviceFor(error: unknown, prefix: string, message = messageOf(error)): string {
  const cause = message.replace(/[.\s]*$/, ".");
  return error instanceof ChannelError
    ? `${cause} ${ADVICE[error.kind].replaceAll("*", prefix)}`
    : cause;
}

export function describeFault(error: unknown, source: string, message?: string): string {
  const prefix = `ASKSHELF_${/^(?:fallback|judge)/.exec(source)?.[0].toUpperCase() ?? "CHAT"}`;
  return `The ${source} failed: ${adviceFor(error, prefix, message)}`;
}

/** For the process log. The service's own words are left out, as they may repeat the shopper's. */
export function describeFaultDiscreetly(error: unknown, source: string): string {
  return describeFault(error, source, withoutQuoted(messageOf(error)));
}

import type { Usage } from "./channel.ts";

export type ChannelErrorKind =
  | "key"
  | "money"
  | "rate"
  | "model"
  | "overflow"
  | "moderation"
  | "request"
  | "server"
  | "network"
  | "stalled"
  | "cut_off"
  | "empty"
  | "leaked_call";

/** These do not mend themselves from one call to the next. */
export function isLasting({ kind }: Pick<ChannelError, "kind">): boolean {
  return kind === "key" || kind === "money" || kind === "model";
}

/** A failed model call. The message is for the owner: it never holds the key. */
export class ChannelError extends Error {
  override readonly name = "ChannelError";
  retryAfterSeconds?: number;
  /** What the failed call cost, if the provider said so. */
  usage?: Usage;
  /** All that the model had sent by then, with its reasoning and tool calls. */
  output = "";

  constructor(
    readonly kind: ChannelErrorKind,
    message: string,
    details: { retryAfterSeconds?: number; usage?: Usage } = {},
  ) {
    super(message);
    this.retryAfterSeconds = details.retryAfterSeconds;
    this.usage = details.usage;
  }
}

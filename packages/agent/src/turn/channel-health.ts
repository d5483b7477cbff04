import type { ChannelError } from "../channels/channel-error.ts";

const FAILURES_BEFORE_REST = 3;
const FIRST_REST_MS = 10_000;
const LONGEST_REST_MS = 120_000;

/** These are about one request, and say nothing of the service. */
const HARMLESS: ChannelError["kind"][] = ["overflow", "moderation", "request", "leaked_call"];
/** These do not mend themselves from one call to the next. */
const LASTING: ChannelError["kind"][] = ["key", "money", "model"];

/** Rests a dead channel, so that not every shopper waits for it to fail. */
export class ChannelHealth {
  private readonly trouble = new Map<string, { failures: number; restUntil: number }>();

  constructor(private readonly now: () => number = Date.now) {}

  /** After a rest, one call tries the channel while the others go on avoiding it. */
  mayTry(channel: string): boolean {
    const trouble = this.trouble.get(channel);
    if (!trouble?.restUntil) return true;
    if (this.now() < trouble.restUntil) return false;
    trouble.restUntil = this.now() + FIRST_REST_MS;
    return true;
  }

  /** Its last call failed. */
  isTroubled(channel: string): boolean {
    return this.trouble.has(channel);
  }

  succeeded(channel: string): void {
    this.trouble.delete(channel);
  }

  failed(
    channel: string,
    { kind, retryAfterSeconds }: Pick<ChannelError, "kind" | "retryAfterSeconds">,
  ): void {
    if (HARMLESS.includes(kind)) return;
    const earlier = this.trouble.get(channel)?.failures ?? 0;
    const failures = Math.max(earlier + 1, LASTING.includes(kind) ? FAILURES_BEFORE_REST : 0);
    const backoff =
      failures < FAILURES_BEFORE_REST ? 0 : FIRST_REST_MS * 2 ** (failures - FAILURES_BEFORE_REST);
    const rest = Math.min(retryAfterSeconds ? retryAfterSeconds * 1000 : backoff, LONGEST_REST_MS);
    this.trouble.set(channel, { failures, restUntil: rest && this.now() + rest });
  }
}

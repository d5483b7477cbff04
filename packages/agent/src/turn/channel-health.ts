import { type ChannelError, isLasting } from "../channels/channel-error.ts";

const FAILURES_BEFORE_REST = 3;
const FIRST_REST_MS = 10_000;
const LONGEST_REST_MS = 120_000;

/** These are about one request, and say nothing of the service. */
const HARMLESS: ChannelError["kind"][] = ["overflow", "moderation", "request", "leaked_call"];

interface Trouble {
  failures: number;
  /** Both are 0 until it rests. */
  restFrom: number;
  restUntil: number;
}

/** Rests a dead channel, so that not every shopper waits for it to fail. */
export class ChannelHealth {
  private readonly trouble = new Map<string, Trouble>();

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

  /** A reply that was already under way says nothing of the fault that began a rest. */
  succeeded(channel: string, startedAt: number): void {
    if (startedAt > (this.trouble.get(channel)?.restFrom ?? 0)) this.trouble.delete(channel);
  }

  failed(
    channel: string,
    { kind, retryAfterSeconds }: Pick<ChannelError, "kind" | "retryAfterSeconds">,
    startedAt: number,
  ): void {
    if (HARMLESS.includes(kind)) return;
    const { failures: earlier = 0, restFrom = 0 } = this.trouble.get(channel) ?? {};
    // Calls that were already in flight fail of the fault that began the rest.
    if (startedAt <= restFrom) return;
    const failures = Math.max(earlier + 1, isLasting({ kind }) ? FAILURES_BEFORE_REST : 0);
    const backoff =
      failures < FAILURES_BEFORE_REST ? 0 : FIRST_REST_MS * 2 ** (failures - FAILURES_BEFORE_REST);
    const rest = Math.min(retryAfterSeconds ? retryAfterSeconds * 1000 : backoff, LONGEST_REST_MS);
    const from = rest && this.now();
    this.trouble.set(channel, { failures, restFrom: from, restUntil: from + rest });
  }
}

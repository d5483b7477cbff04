import { type AskshelfError, isAskshelfError } from "../errors.ts";
import { pauseOrThrow } from "../retry.ts";
import type { Outgoing } from "./inbox-snapshot.ts";

/** A lost connection is waited out for as long as it takes, but a failing server is not. */
const MOST_SERVER_FAULTS = 3;

export interface Outbox {
  /** Adds it, or tries it again. Resolves with whether it was stored. */
  send(item: Outgoing): Promise<boolean>;
  discard(id: string): void;
}

/** Sends each conversation's items one after another, so that they are stored in order. */
export function createOutbox(
  deliver: (item: Outgoing) => Promise<void>,
  signal: AbortSignal,
  current: () => Outgoing[],
  update: (outbox: Outgoing[]) => void,
): Outbox {
  const lastOf = new Map<string, Promise<boolean>>();
  const discard = (id: string): void => update(current().filter((item) => item.id !== id));

  async function persist(item: Outgoing): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        return await deliver(item);
      } catch (error) {
        const isOffline =
          isAskshelfError(error, "network_error") || isAskshelfError(error, "unavailable");
        if (!isOffline && failures >= MOST_SERVER_FAULTS) throw error;
        await pauseOrThrow(error, failures, signal);
      }
    }
  }

  async function sendAfter(
    earlier: Promise<boolean> | undefined,
    item: Outgoing,
  ): Promise<boolean> {
    await earlier;
    try {
      await persist(item);
      discard(item.id);
      return true;
    } catch (error) {
      const failure = signal.aborted ? "network_error" : (error as AskshelfError).code;
      update(current().map((one) => (one.id === item.id ? { ...one, failure } : one)));
      return false;
    }
  }

  return {
    discard,
    send({ failure: _, ...item }) {
      update([...current().filter(({ id }) => id !== item.id), item]);
      const sent = sendAfter(lastOf.get(item.conversationId), item);
      lastOf.set(item.conversationId, sent);
      return sent;
    },
  };
}

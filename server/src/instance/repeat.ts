import { setTimeout as sleep } from "node:timers/promises";

export interface Repeating {
  /** Resolves when the run under way has ended. */
  stop(): Promise<void>;
}

/** Runs `work` after each pause, never two at once. */
export function repeat(
  pauseMs: number,
  work: (signal: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): Repeating {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = async (): Promise<void> => {
    while (await sleep(pauseMs, true, { signal }).catch(() => false)) {
      await work(signal).catch((error) => signal.aborted || onError(error));
    }
  };
  const ended = loop();
  return {
    stop() {
      stopping.abort();
      return ended;
    },
  };
}

/** Several loops that stop as one. */
export function together(loops: Repeating[]): Repeating {
  return {
    async stop() {
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}

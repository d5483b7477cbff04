/** Stops waiting when the signal aborts, for work that cannot itself be cancelled. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * Gives `work` a signal that aborts with `outer`,
 * in time or when it gives up, and stops waiting then.
 */
export async function withinTime<Result>(
  milliseconds: number,
  outer: AbortSignal,
  work: (signal: AbortSignal, giveUp: () => void) => Promise<Result>,
): Promise<Result> {
  outer.throwIfAborted();
  const own = new AbortController();
  const follow = (): void => own.abort(outer.reason);
  const timer = setTimeout(
    () => own.abort(new DOMException("It took too long.", "TimeoutError")),
    milliseconds,
  );
  outer.addEventListener("abort", follow);
  try {
    return await untilAborted(
      work(own.signal, () => own.abort()),
      own.signal,
    );
  } finally {
    clearTimeout(timer);
    outer.removeEventListener("abort", follow);
  }
}

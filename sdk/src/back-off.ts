/** Waits about 0.5 s, then 1, 2 and at most 4, or as long as the server asked. */
export function backOff(failures: number, signal?: AbortSignal, retryAfter = 0): Promise<void> {
  // The jitter keeps a restarted server from meeting all its shoppers at once.
  const seconds = Math.min(2 ** failures / 2, 4) * (0.75 + Math.random() / 2);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const timer = setTimeout(finish, Math.max(seconds, retryAfter) * 1000);
    signal?.addEventListener("abort", finish);
  });
}

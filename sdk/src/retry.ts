import { isAskshelfError } from "./errors.ts";

const PASSING_FAULTS = ["network_error", "rate_limited", "internal_error", "unavailable"];

/**
 * Waits before another attempt: about 0.5 s, then 1, 2 and at most 4, or as long as the server
 * asked. Throws the error if it will not pass,
 * or if the server asked for more than `patience` seconds.
 */
export async function pauseOrThrow(
  error: unknown,
  failures: number,
  signal?: AbortSignal,
  patience = 60,
): Promise<void> {
  signal?.throwIfAborted();
  if (!isAskshelfError(error) || !PASSING_FAULTS.includes(error.code)) throw error;
  const { retryAfter = 0 } = error;
  if (retryAfter > patience) throw error;

  // The jitter keeps a restarted server from meeting all its shoppers at once.
  const seconds = Math.min(2 ** failures / 2, 4) * (0.75 + Math.random() / 2);
  await new Promise<void>((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, Math.max(seconds, retryAfter) * 1000);
    signal?.addEventListener("abort", finish);
  });
  signal?.throwIfAborted();
}

/**
 * Calls that come while `read` runs make it run once more. Each resolves when the last has ended.
 */
export function oneAtATime(read: () => Promise<void>, signal: AbortSignal): () => Promise<void> {
  let isStale = false;
  let reading: Promise<void> | undefined;

  async function readWhileStale(): Promise<void> {
    try {
      do {
        isStale = false;
        await read();
      } while (isStale && !signal.aborted);
    } finally {
      reading = undefined;
    }
  }

  return () => {
    isStale = true;
    reading ??= readWhileStale();
    return reading;
  };
}

import type { Instance } from "../instance/instance.ts";

/** Yields at once, then whenever the conversation or shop with that key may have changed, until `signal` aborts. */
export async function* eachChange(
  instance: Instance,
  key: string,
  signal: AbortSignal,
): AsyncGenerator<void> {
  let changed = true;
  let wake = (): void => {};
  signal.addEventListener("abort", () => wake());
  instance.watch(key, signal, () => {
    changed = true;
    wake();
  });

  while (!signal.aborted) {
    if (changed) {
      changed = false;
      yield;
    } else {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
}

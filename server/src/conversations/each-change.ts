import type { Instance } from "../instance/instance.ts";

/** Yields at once, then whenever the conversation may have changed, until `signal` aborts. */
export async function* eachChange(
  instance: Instance,
  conversationId: string,
  signal: AbortSignal,
): AsyncGenerator<void> {
  let changed = true;
  let wake = (): void => {};
  signal.addEventListener("abort", () => wake());
  instance.watch(conversationId, signal, () => {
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

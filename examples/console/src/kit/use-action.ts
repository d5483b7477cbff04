import { useRef, useState } from "preact/hooks";
import { describeError } from "./errors.ts";
import { toast } from "./toast.tsx";

export interface Action<Args extends unknown[]> {
  /** Never rejects, and does nothing while an earlier run is busy. */
  run(...args: Args): Promise<void>;
  busy: boolean;
}

/** A change that the user starts. By default a failure is shown as a toast. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => unknown,
  onError = (error: unknown): void => toast(describeError(error), "danger"),
): Action<Args> {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(...args: Args): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await work(...args);
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}

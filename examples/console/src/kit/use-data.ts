import { useEffect, useRef, useState } from "preact/hooks";

export interface Data<T> {
  /** Unset until the first answer for the current `keys`. */
  value?: T;
  error?: unknown;
  loading: boolean;
  /** Loads again. The present value stays in view meanwhile. */
  reload(): Promise<void>;
  /** Shows a value that a change has answered with. */
  set(value: T): void;
}

interface Options {
  /** Also loads again at this interval, while the tab is in view. */
  everyMs?: number;
}

/** Loads on mounting and whenever `keys` change. An outdated answer is never shown. */
export function useData<T>(
  load: (options: { signal: AbortSignal }) => Promise<T>,
  keys: unknown[] = [],
  { everyMs }: Options = {},
): Data<T> {
  const key = JSON.stringify(keys);
  const [state, setState] = useState<Omit<Data<T>, "reload" | "set"> & { key: string }>();
  const request = useRef<AbortController>();
  const latest = useRef({ load, key });
  latest.current = { load, key };

  async function reload(): Promise<void> {
    const { load, key } = latest.current;
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    setState((old) => ({ key, loading: true, value: old?.key === key ? old.value : undefined }));
    try {
      const value = await load({ signal });
      if (!signal.aborted) setState({ key, loading: false, value });
    } catch (error) {
      if (!signal.aborted) setState((old) => ({ key, loading: false, value: old?.value, error }));
    }
  }

  function set(value: T): void {
    if (latest.current.key !== key) return;
    request.current?.abort();
    setState({ key, loading: false, value });
  }

  useEffect(() => {
    reload();
    return () => request.current?.abort();
  }, [key]);

  const current = state?.key === key ? state : { loading: true };

  useEffect(() => {
    if (!everyMs || current.loading) return;
    const timer = setInterval(() => document.hidden || reload(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs, current.loading]);

  return { ...current, reload, set };
}

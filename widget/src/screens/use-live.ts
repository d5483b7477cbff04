import type { AskshelfError } from "@askshelf/sdk";
import { useLayoutEffect, useRef, useState } from "./kit.ts";

const ASK_AGAIN_MS = 3000;

export interface Live<Value> {
  /** The last that the server said. */
  value?: Value;
  /** Why `value` may be out of date. */
  failure?: AskshelfError;
  /** Why the last press failed. */
  refusal?: AskshelfError;
  isPressed?: boolean;
  refresh(): void;
  /**
   * Runs one request at a time. If it fails it may still have arrived, so the value is read again.
   */
  press(request: () => Promise<Value>): Promise<void>;
}

type Known<Value> = Omit<Live<Value>, "refresh" | "press">;

/**
 * What the server says of a case or a proposal. It is read again when `key` changes, on coming back
 * into view or online, and every few seconds while `isMoving`.
 */
export function useLive<Value>(
  read: () => Promise<Value>,
  key: string,
  isMoving?: (value: Value) => boolean,
): Live<Value> {
  const [, redraw] = useState({});
  const live = useRef({ known: {} as Known<Value>, round: 0 }).current;

  function set(change: Known<Value>): void {
    live.known = { ...live.known, ...change };
    redraw({});
  }

  function take(value: Value): void {
    const { refusal, value: before } = live.known;
    // A change shows what became of a press whose answer was lost.
    const stands = refusal?.code === "conflict" || JSON.stringify(value) === JSON.stringify(before);
    set({ value, failure: undefined, refusal: stands ? refusal : undefined });
  }

  async function refresh(): Promise<void> {
    const round = ++live.round;
    try {
      const value = await read();
      if (round === live.round) take(value);
    } catch (error) {
      if (round === live.round) set({ failure: error as AskshelfError });
    }
  }

  async function press(request: () => Promise<Value>): Promise<void> {
    if (live.known.isPressed) return;
    const round = ++live.round;
    set({ isPressed: true, refusal: undefined });
    try {
      const value = await request();
      // A read that began meanwhile may be older or newer than this answer.
      if (round !== live.round) void refresh();
      take(value);
    } catch (error) {
      set({ refusal: error as AskshelfError });
      void refresh();
    }
    set({ isPressed: false });
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", refresh, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    void refresh();
    return () => listening.abort();
  }, [key]);

  useLayoutEffect(() => {
    const { value, failure } = live.known;
    if (!value || !isMoving?.(value) || failure?.code === "not_found") return undefined;
    const timer = setTimeout(refresh, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [live.known]);

  return { ...live.known, refresh, press };
}

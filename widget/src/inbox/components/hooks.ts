import { type AskshelfError, inLanguage, type Label } from "@askshelf/sdk/staff";
import type { ReadonlySignal } from "@preact/signals-core";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../model/app.ts";
import type { Desk } from "../model/desk.ts";
import type { Strings } from "../text/en.ts";

export const AppContext = createContext(undefined as unknown as App);
export const DeskContext = createContext(undefined as unknown as Desk);

export const useApp = (): App => useContext(AppContext);
export const useDesk = (): Desk => useContext(DeskContext);

/** Redraws the component whenever the signal or store changes. */
export function useChanges<Value>(source: {
  subscribe(on: (value: Value) => void): () => void;
}): void {
  const [, setValue] = useState<Value>();
  useLayoutEffect(() => source.subscribe(setValue), [source]);
}

export function useValue<Value>(signal: ReadonlySignal<Value>): Value {
  useChanges(signal);
  return signal.peek();
}

/** The root redraws everything when the language changes. */
export const useStrings = (): Strings => useApp().strings;

/** Picks the user's language from the owner's words. */
export function useLabels(): (label: Label) => string {
  const locale = useApp().locale.peek();
  return (label) => inLanguage(label, locale);
}

/** The time, once a second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** The value, once it has stayed the same for a moment. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, 250, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export interface Loaded<Value> {
  value?: Value;
  /** The code of a failure. */
  problem?: string;
  reload(): void;
}

/** Loads again when `key` changes, and drops the answer to an earlier one. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ""): Loaded<Value> {
  const [result, setResult] = useState<Omit<Loaded<Value>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      ({ code }: AskshelfError) => isCurrent && setResult({ problem: code }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key, round]);
  return { ...result, reload: () => setRound(round + 1) };
}

export interface Action {
  isBusy: boolean;
  /** The code of the last failure. */
  problem?: string;
  /** Does nothing while another runs. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, problem: (error as AskshelfError).code ?? "other" });
    }
    isRunning.current = false;
  }
  return { ...state, run };
}

import { type Signal, signal } from "@preact/signals-core";

/** A signal that outlives a reload, or else only the page where storage throws. */
export function remembered<Value extends object>(
  area: "localStorage" | "sessionStorage",
  key: string,
  initial: Value,
): Signal<Value> {
  const value = signal(initial);
  try {
    value.value = { ...initial, ...JSON.parse(window[area].getItem(key) ?? "{}") };
  } catch {
    // The initial value stands.
  }
  value.subscribe((current) => {
    try {
      if (JSON.stringify(current) === JSON.stringify(initial)) window[area].removeItem(key);
      else window[area].setItem(key, JSON.stringify(current));
    } catch {
      // Memory has it.
    }
  });
  return value;
}

import { useSearchParams } from "wouter-preact";

export type Filters = Record<string, string | undefined>;

/** The address's query, and a way to change some of it. An empty value removes its name. */
export function useFilters(): [Filters, (change: Filters) => void] {
  const [params, setParams] = useSearchParams();
  const change = (changed: Filters): void => {
    const all = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changed };
    const given = Object.entries(all).filter(([, value]) => value);
    setParams(given as [string, string][], { replace: true });
  };
  return [Object.fromEntries(params), change];
}

/** Anyone can type an address, so a value that is not offered counts as not given. */
export function oneOf<T extends string>(offered: readonly T[], value?: string): T | undefined {
  return offered.find((one) => one === value);
}

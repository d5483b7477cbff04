import { estimateTokens, startOf } from "./tokens.ts";

const NOTICE = "This result was too long, so parts are left out. Do not guess them. Ask for less.";

/** Ever harsher: the most tokens of one text, and the most items of one list. */
const CUTS = [
  [600, 30],
  [250, 10],
  [100, 5],
  [60, 3],
  [60, 1],
] as const;

/** A tool's result as JSON within `tokens`, saying so if it is cut. Undefined if it cannot be. */
export function fitResult(result: unknown, tokens: number): string | undefined {
  const whole = JSON.stringify(result);
  if (estimateTokens(whole) <= tokens) return whole;
  for (const [text, items] of CUTS) {
    const shortened = JSON.stringify({ cut: NOTICE, ...(cut(result, text, items) as object) });
    if (estimateTokens(shortened) <= tokens) return shortened;
  }
  return undefined;
}

function cut(value: unknown, text: number, items: number): unknown {
  if (typeof value === "string") {
    const start = startOf(value, text);
    return start === value ? value : `${start}… [cut]`;
  }
  if (Array.isArray(value)) {
    const kept = value.slice(0, items).map((item) => cut(item, text, items));
    return value.length > items ? [...kept, `[${value.length - items} more left out]`] : kept;
  }
  if (typeof value !== "object" || value === null) return value;
  // Half a warning misleads, and half an id finds nothing.
  const entries = Object.entries(value).map(([key, one]) => [
    key,
    key === "cautions" || key === "id" ? one : cut(one, text, items),
  ]);
  return Object.fromEntries(entries);
}

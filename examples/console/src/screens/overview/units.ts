import { formatNumber } from "../../kit/index.ts";

export type Unit = "count" | "share" | "seconds" | "stars" | "cost";

/** With `isShort`, for an axis, it rounds large counts. */
export function formatIn(unit: Unit, value: number | null, isShort = false): string {
  if (value === null) return "–";
  if (unit === "seconds") return formatSeconds(value);
  const options: Record<typeof unit, Intl.NumberFormatOptions> = {
    count: isShort || value >= 1e6 ? { notation: "compact", maximumSignificantDigits: 3 } : {},
    share: { style: "percent", maximumFractionDigits: 1 },
    stars: { minimumFractionDigits: isShort ? 0 : 1, maximumFractionDigits: 1 },
    cost: value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 },
  };
  return formatNumber(value, options[unit]);
}

function formatSeconds(seconds: number): string {
  const [unit, size] =
    seconds >= 7200 ? ["hour", 3600] : seconds >= 300 ? ["minute", 60] : ["second", 1];
  return formatNumber(seconds / size, {
    style: "unit",
    unit,
    unitDisplay: "narrow",
    maximumFractionDigits: seconds < 1 ? 2 : seconds / size < 10 ? 1 : 0,
  });
}

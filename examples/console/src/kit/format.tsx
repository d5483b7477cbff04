import type { VNode } from "preact";
import { locale } from "./preferences.ts";
import { common } from "./strings.ts";

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale.value, options);
}

export function formatDate(time: string, options?: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleDateString(locale.value, options ?? { dateStyle: "medium" });
}

export function formatTime(time: string): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
}

function formatDistance(time: string): string {
  const minutes = (Date.parse(time) - Date.now()) / 60_000;
  const distance = Math.abs(minutes);
  const relative = new Intl.RelativeTimeFormat(locale.value);
  if (distance < 1) return common.justNow;
  if (distance < 59.5) return relative.format(Math.round(minutes), "minute");
  if (distance < 23.5 * 60) return relative.format(Math.round(minutes / 60), "hour");
  if (distance < 7 * 1440) return relative.format(Math.round(minutes / 1440), "day");
  return formatDate(time);
}

/** "5 minutes ago" or "in 2 hours", and beyond a week the date. */
export function TimeAgo({ time }: { time: string | null }): VNode {
  if (!time) return <span class="muted">{common.never}</span>;
  return (
    <time dateTime={time} title={formatTime(time)}>
      {formatDistance(time)}
    </time>
  );
}

import type { InboxRow } from "@askshelf/sdk/staff";
import type { Strings } from "./en.ts";

/** Puts the values in the places of a string's `{}`, in order. */
export function fill(template: string, ...values: (string | number)[]): string {
  return template.replace(/\{\}/g, () => `${values.shift()}`);
}

export function nameOf({ shopperName, shopperId }: InboxRow, t: Strings): string {
  return shopperName ?? fill(t.visitor, shopperId.slice(0, 6).toUpperCase());
}

export function describeProblem(code: string | undefined, { problems }: Strings): string {
  return problems[code as keyof typeof problems] ?? problems.other;
}

/** In its two largest units, such as "2m 5s". */
export function formatDuration(milliseconds: number, { units }: Strings): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const parts: [number, string][] = [
    [Math.floor(seconds / 86_400), units.day],
    [Math.floor(seconds / 3600) % 24, units.hour],
    [Math.floor(seconds / 60) % 60, units.minute],
    [seconds % 60, units.second],
  ];
  const first = parts.findIndex(([count, unit]) => count > 0 || unit === units.second);
  return parts
    .slice(first, first + 2)
    .map((part) => part.join(""))
    .join(" ");
}

/** The time of day, after the date unless that is today. */
export function formatTime(time: string, locale: string): string {
  const date = new Date(time);
  const today = new Date();
  return date.toLocaleString(locale, {
    ...(date.getFullYear() !== today.getFullYear() && { year: "numeric" }),
    ...(date.toDateString() !== today.toDateString() && { month: "short", day: "numeric" }),
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * The adviser's words as a person's, which the shopper sees as plain text.
 * Links keep their address.
 */
export function withoutMarkdown(text: string): string {
  return text
    .replace(/(?<!\\)\[([^[\]]+)\]\((https?:[^\s)]+)\)/g, "$1 ($2)")
    .replace(/\*\*|^#{1,6} +|^> ?/gm, "")
    .replace(/\\([\\`*_[\]|#.-])/g, "$1");
}

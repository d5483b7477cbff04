import { z } from "zod";
import { Refusal } from "../errors.ts";

const DAY_MS = 86_400_000;
const MOST_DAYS = 400;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** "2027-01-01, 2027-02-05..2027-02-12" as its days, in order. "none" has none. */
export function readHolidays(text: string): string[] {
  const entries = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s*(?:\.{2,}|[–—~至到]|\bto\b|\s-\s|-(?=\d{4}))\s*/g, "..")
    .split(/[\s,;、]+/)
    .filter((entry) => entry && entry !== "none");

  const days = new Set<string>();
  for (const entry of entries) {
    const ends = entry.split("..").map(readDay);
    const [first = Number.NaN, last = first] = ends;
    if (ends.length > 2 || !(first <= last)) {
      throw new Refusal(
        "invalid_request",
        `Could not read the holiday "${entry}"; ` +
          "write a day like 2027-01-01, or a first and last day like 2027-02-05..2027-02-12.",
      );
    }
    for (let time = first; time <= last; time += DAY_MS) {
      if (days.add(dayAt(time)).size > MOST_DAYS) {
        throw new Refusal("invalid_request", `A shop can have ${MOST_DAYS} days of holidays.`);
      }
    }
  }
  return [...days].sort();
}

/** `readHolidays` reads it back. */
export function writeHolidays(days: string[]): string {
  const runs: string[][] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.at(-1) === dayAt(Date.parse(day) - DAY_MS)) run[1] = day;
    else runs.push([day]);
  }
  return runs.map((run) => run.join("..")).join(", ") || "none";
}

function readDay(text: string): number {
  const padded = text
    .split(/[-/]/)
    .map((part) => part.padStart(2, "0"))
    .join("-");
  return z.iso.date().safeParse(padded).success ? Date.parse(padded) : Number.NaN;
}

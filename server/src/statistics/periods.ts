import type { Period } from "@askshelf/protocol";

const QUARTER_HOUR = 900_000;
const HOUR = 4 * QUARTER_HOUR;
const DAY = 24 * HOUR;
const DAYS: Record<Period, number> = { today: 1, "7d": 7, "30d": 30, "90d": 90 };

export interface Span {
  from: Date;
  to: Date;
}

export interface Calendar extends Span {
  /** Of each hour or day so far. */
  starts: Date[];
  previous: Span;
}

/** Formats a moment as "2026-03-08 14:00". */
export function clockOf(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
}

/** Not left to the database, whose list of zones need not be the browser's. */
export function calendarOf(period: Period, timeZone: string, now = Date.now()): Calendar {
  const clock = clockOf(timeZone);
  const dateAt = (moment: number): number => Date.parse(clock.format(moment).slice(0, 10));
  const startOf = (daysAgo: number): number => startOfDay(dateAt(now) - daysAgo * DAY, dateAt);

  const days = DAYS[period];
  const today = startOf(0);
  const from = startOf(days - 1);
  const starts =
    period === "today"
      ? Array.from({ length: Math.floor((now - today) / HOUR) + 1 }, (_, n) => today + n * HOUR)
      : Array.from({ length: days }, (_, n) => startOf(days - 1 - n));
  return {
    from: new Date(from),
    to: new Date(startOf(-1)),
    starts: starts.map((start) => new Date(start)),
    previous: {
      from: new Date(startOf(2 * days - 1)),
      to: new Date(Math.min(from, startOf(days) + now - today)),
    },
  };
}

/** By bisection, as a day may have 23 or 25 hours, and need not have a midnight. */
function startOfDay(date: number, dateAt: (moment: number) => number): number {
  let [before, within] = [date - 16 * HOUR, date + 16 * HOUR];
  while (within - before > QUARTER_HOUR) {
    const middle = (before + within) / 2;
    if (dateAt(middle) < date) before = middle;
    else within = middle;
  }
  return within;
}

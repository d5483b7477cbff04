import { type OpeningHours, Weekday } from "@askshelf/protocol";

const DAY_MS = 86_400_000;
const DAYS_AHEAD = 370;

/**
 * Open, or when it next opens (null if never). All times here are the shop's wall clock held in
 * a UTC date, so a change to summer time needs no arithmetic.
 */
export function openingAt(hours: OpeningHours | null, now: Date): "open" | Date | null {
  if (!hours) return "open";
  // Swedish writes dates the ISO way.
  const wallClock = now.toLocaleString("sv", { timeZone: hours.timeZone });
  const local = Date.parse(`${wallClock.replace(" ", "T")}Z`);
  const today = local - (local % DAY_MS);

  // From yesterday, whose last shift may run past midnight.
  for (let day = today - DAY_MS; day < today + DAYS_AHEAD * DAY_MS; day += DAY_MS) {
    const shifts = shiftsOn(hours, day);
    if (shifts.some(({ start, end }) => start <= local && local < end)) return "open";
    const later = shifts.map(({ start }) => start).filter((start) => start > local);
    if (later.length > 0) return new Date(Math.min(...later));
  }
  return null;
}

function shiftsOn({ week, holidays }: OpeningHours, day: number): { start: number; end: number }[] {
  const date = new Date(day);
  if (holidays.includes(date.toISOString().slice(0, 10))) return [];
  const weekday = Weekday.options[(date.getUTCDay() + 6) % 7] ?? "mon";
  return (week[weekday] ?? []).map((shift) => {
    const [start = day, end = day] = shift
      .split("-")
      .map((time) => day + Date.parse(`1970-01-01T${time}Z`));
    return { start, end: end > start ? end : end + DAY_MS };
  });
}

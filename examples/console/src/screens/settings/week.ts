// The week as rows to edit, from and to the text that the API uses.

export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

export interface Shift {
  days: string[];
  from: string;
  /** "00:00" is the end of the day, as a time field has no 24:00. */
  to: string;
}

export const USUAL_SHIFT: Shift = { days: DAYS.slice(0, 5), from: "09:00", to: "18:00" };

/** Reads what the server writes: "mon-fri 09:00-12:00, 13:00-18:00; sat 10:00-14:00" or "never". */
export function shiftsOf(hours: string): Shift[] {
  const daysByTimes = new Map<string, string[]>();
  for (const [, first = "", last = first, list = ""] of hours.matchAll(
    /([a-z]+)(?:-([a-z]+))? ([^;]+)/g,
  )) {
    const days = DAYS.slice(DAYS.indexOf(first), DAYS.indexOf(last) + 1);
    for (const times of list.split(", ")) {
      daysByTimes.set(times, [...(daysByTimes.get(times) ?? []), ...days]);
    }
  }
  return [...daysByTimes].map(([times, days]) => {
    const [from = "", to = ""] = times.replace("24:00", "00:00").split("-");
    return { days, from, to };
  });
}

export function hoursOf(shifts: Shift[]): string {
  const parts = shifts
    .filter(({ days }) => days.length > 0)
    .map(({ days, from, to }) => `${days.join(",")} ${from}-${to === "00:00" ? "24:00" : to}`);
  return parts.join("; ") || "never";
}

import { type OpeningHours, Weekday } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";

// Opening hours as people type them, and back.

type Week = OpeningHours["week"];

const DAYS = Weekday.options;
const DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const WHOLE_DAY = "00:00-24:00";
const MOST_SHIFTS = 6;

const SYNONYMS: [RegExp, string][] = [
  [/always|24\/7|全天/g, ` ${WHOLE_DAY} `],
  [/never|休息/g, " closed "],
  [/daily|every ?day|每天/g, " mon-sun "],
  [/weekdays|工作日/g, " mon-fri "],
  [/weekends?|周末/g, " sat-sun "],
  [/\s*(?:[-–—~至到]|\bto\b)\s*/g, "-"],
  [/\s+(?=[ap]m\b)/g, ""],
];
const TIME = /^(\d\d?)(?:[:.]([0-5]\d))?([ap]m)?$/;

export const ALWAYS: Week = Object.fromEntries(DAYS.map((day) => [day, [WHOLE_DAY]]));

/** Days, then their times: "mon-fri 9:00-12:00, 13:00-18:00; sat 10am-2pm". No days means all. */
export function readWeek(text: string): Week {
  const words = wordsOf(text);
  if (words.length === 0) throw unreadable(text);
  const week: Week = {};
  let days = DAYS;
  let needsTimes = false;

  for (const word of words) {
    if (word !== "closed" && /^[a-z]/.test(word)) {
      days = [...new Set([...(needsTimes ? days : []), ...readDays(word)])];
      needsTimes = true;
    } else {
      for (const day of days) {
        week[day] = word === "closed" ? [] : withShift(week[day] ?? [], readShift(word), day);
      }
      needsTimes = false;
    }
  }
  if (needsTimes) throw refusal(`Give times after ${days.join(",")}, such as 09:00-18:00.`);
  return week;
}

/** `readWeek` reads it back. */
export function writeWeek(week: Week): string {
  const runs: { first: Weekday; last: Weekday; times: string }[] = [];
  for (const day of DAYS) {
    const times = (week[day] ?? []).join(", ");
    const run = runs.at(-1);
    if (run?.times === times) run.last = day;
    else runs.push({ first: day, last: day, times });
  }
  if (runs.length === 1 && runs[0]?.times === WHOLE_DAY) return "always";
  const open = runs
    .filter(({ times }) => times)
    .map(({ first, last, times }) => `${first === last ? first : `${first}-${last}`} ${times}`);
  return open.join("; ") || "never";
}

function wordsOf(text: string): string[] {
  const folded = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?:周|星期)([一二三四五六日天])/g, (_, numeral) => {
      return ` ${DAYS["一二三四五六".indexOf(numeral)] ?? "sun"} `;
    });
  return SYNONYMS.reduce((rest, [words, meaning]) => rest.replace(words, meaning), folded)
    .split(/(?:[\s,;、&]|\band\b|(?<=[a-z]):)+/)
    .filter(Boolean);
}

/** A range may wrap, as "sat-mon" does. */
function readDays(word: string): Weekday[] {
  const ends = word
    .split("-")
    .map((name) => DAY_NAMES.findIndex((day) => name.length >= 3 && day.startsWith(name)));
  const [first = -1, last = first] = ends;
  if (ends.length > 2 || ends.includes(-1)) throw unreadable(word);
  return [...DAYS, ...DAYS].slice(first, (last < first ? last + 7 : last) + 1);
}

function readShift(word: string): string {
  const times = word.split("-");
  const [start, end] = times.map(readTime);
  if (times.length !== 2 || !start || !end || start === "24:00") throw unreadable(word);
  // "9-5" is seldom meant to last twenty hours, nor "1-5pm" to start at night.
  const [typedStart = "", typedEnd = ""] = times;
  const mayEndLater = end < start && start < "13:00" && /^[1-9](?:[:.]\d\d)?$/.test(typedEnd);
  const mayStartLater = typedEnd.endsWith("pm") && !typedStart.endsWith("m") && start < "07:00";
  if (mayEndLater || mayStartLater || start === end) {
    throw refusal(`"${word}" is unclear; write it like 09:00-17:00, 21:00-02:00 or 00:00-24:00.`);
  }
  return `${start}-${end === "00:00" ? "24:00" : end}`;
}

function readTime(text: string): string | undefined {
  const [, typedHour, minutes = "00", half] = TIME.exec(text) ?? [];
  if (!typedHour || (half && Number(typedHour) > 12)) return undefined;
  const hour = half ? (Number(typedHour) % 12) + (half === "pm" ? 12 : 0) : Number(typedHour);
  const time = `${String(hour).padStart(2, "0")}:${minutes}`;
  return time <= "24:00" ? time : undefined;
}

function withShift(shifts: string[], shift: string, day: Weekday): string[] {
  const all = [...shifts, shift].sort();
  if (all.length > MOST_SHIFTS) throw refusal(`A day can have ${MOST_SHIFTS} shifts.`);
  for (const [place, later] of all.slice(1).entries()) {
    const [start = "", end = ""] = all[place]?.split("-") ?? [];
    if (end < start || later.slice(0, 5) < end) {
      throw refusal(`On ${day}, ${start}-${end} and ${later} overlap; give each day's times once.`);
    }
  }
  return all;
}

function unreadable(word: string): Refusal {
  return refusal(
    `Could not read "${word}" in the hours; write them like "mon-fri 09:00-18:00; ` +
      'sat 10:00-14:00", or "always".',
  );
}

function refusal(message: string): Refusal {
  return new Refusal("invalid_request", message);
}

import { findNumerals } from "../numbers/numerals.ts";
import { matchesOf } from "../text/matches.ts";
import type { Match } from "../text/word-list.ts";

/** As much of a date as was said. Parts that were not said are missing. */
interface Day {
  year?: number;
  month?: number;
  day?: number;
  weekday?: number;
}

export interface SaidDate extends Match {
  /** "4/1/2027" has two. */
  readings: Day[];
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = ["sun日天", "mon一", "tue二", "wed三", "thu四", "fri五", "sat六"];
const MONTH =
  "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (\d{4})\b)?`;
const TIME = String.raw`(?:[t ]\d\d:\d\d[\d:.]*(?:z|[+-]\d\d:?\d\d)?)?`;
const ZH = "[0-9一二三四五六七八九十]{1,3}";

const SPELLINGS: [pattern: string, read: (parts: (string | undefined)[]) => Day[]][] = [
  [String.raw`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)${TIME}`, ([y, m, d]) => [dayOf(y, m, d)]],
  [
    String.raw`\b(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b`,
    ([a, b, y]) => [dayOf(y, a, b), dayOf(y, b, a)],
  ],
  [String.raw`\b${MONTH}\.? (?:the )?${DAY}\b${YEAR}`, ([m, d, y]) => [dayOf(y, m, d)]],
  [String.raw`\b${DAY} (?:of )?${MONTH}\b${YEAR}`, ([d, m, y]) => [dayOf(y, m, d)]],
  [String.raw`(?:(\d{4}) ?年 ?)?(${ZH}) ?月 ?(${ZH}) ?[日号]?`, ([y, m, d]) => [dayOf(y, m, d)]],
  [
    String.raw`(?<=\b(?:on|by) )(\d\d?)/(\d\d?)\b`,
    ([a, b]) => [dayOf(undefined, a, b), dayOf(undefined, b, a)],
  ],
  [String.raw`(?<=\b(?:on|by) the )(\d\d?)(?:st|nd|rd|th)\b`, ([d]) => [{ day: Number(d) }]],
  [
    String.raw`\b(sun|mon|tue|wed|thu|fri|sat)(?:s|nes|rs|ur)?day\b|(?:星期|(?<![一两每])周)([一二三四五六日天])`,
    ([en, zh]) => [{ weekday: WEEKDAYS.findIndex((names) => names.includes(en ?? zh ?? "")) }],
  ],
];
const PATTERNS = SPELLINGS.map(([pattern, read]) => ({ pattern: new RegExp(pattern, "g"), read }));

/** Every date in normalized text. */
export function datesIn(text: string): SaidDate[] {
  const dates: SaidDate[] = [];
  for (const { pattern, read } of PATTERNS) {
    for (const found of matchesOf(pattern, text)) {
      const [start, end] = [found.index, found.index + found[0].length];
      if (dates.some((one) => one.start < end && start < one.end)) continue;
      dates.push({ start, end, text: found[0], readings: read(found.slice(1)) });
    }
  }
  return dates;
}

export function isSameDay(said: SaidDate, source: SaidDate): boolean {
  const agree = (a: Day, b: Day): boolean =>
    (a.day !== undefined
      ? a.day === b.day && (a.month ?? b.month) === b.month
      : a.weekday === b.weekday) &&
    (!a.year || !b.year || a.year === b.year);
  return said.readings.some((a) => source.readings.some((b) => agree(a, b)));
}

function dayOf(year: string | undefined, monthName = "", dayName = ""): Day {
  const month = MONTHS.indexOf(monthName.slice(0, 3)) + 1 || numberOf(monthName);
  const day = numberOf(dayName);
  if (!year) return { month, day };
  const weekday = new Date(Date.UTC(Number(year), month - 1, day)).getUTCDay();
  return { year: Number(year), month, day, weekday };
}

function numberOf(spelled: string): number {
  return findNumerals(spelled)[0]?.value ?? 0;
}

export type DayOrder = "day-first" | "month-first";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const DAY = 86_400_000;
/** The day from which spreadsheets count, which shows when a date loses its format. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const TIME =
  /[T\s,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([AP]M)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})日?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.])\s?(\d{1,2})\2\s?(\d{4}|\d\d)$/;
const NAMED_MONTH =
  /^(?:\w+day, |\w{3}, )?(?:(\d{1,2})\w*[-\s.]+)?([a-z]{3})[a-z]*[-\s.,]+(?:(\d{1,2})[a-z]*[\s,]+)?(\d{4}|\d\d)$/i;

/**
 * The ISO instants that a sale's start or end can mean, earliest first: none if it is unreadable,
 * two for 01/02/2030 when the order is not known. A time without a zone is UTC.
 */
export function readSaleDate(cell: string, end: "from" | "until", order?: DayOrder): string[] {
  if (/^\d{9,10}$/.test(cell)) return [new Date(Number(cell) * 1000).toISOString()];
  const { date, time } = splitTime(cell);
  const days = Object.entries(daysOf(date)).flatMap(([reading, day]) =>
    day !== undefined && (reading === order || !order) ? [day] : [],
  );
  // An end without a time includes its day.
  const offset = time ?? (end === "until" ? DAY : 0);
  return [...new Set(days)].map((day) => new Date(day + offset).toISOString()).sort();
}

/** The order that a date such as 31/01/2030 proves. */
export function dayOrderOf(cell: string): DayOrder | undefined {
  const days = daysOf(splitTime(cell).date);
  if (days["day-first"] === undefined) {
    return days["month-first"] === undefined ? undefined : "month-first";
  }
  return days["month-first"] === undefined ? "day-first" : undefined;
}

/** The two ends of "2030-01-01/2030-01-31", as feeds write a sale's dates. */
export function splitPeriod(cell: string): string[] {
  return cell.split(/(?<=\d{4}-\d\d?-\d[^/]*|^)\s*\/\s*|\s+(?:-|–|to|\/)\s+|\s*[~～至]\s*/);
}

function splitTime(cell: string): { date: string; time?: number } {
  const text = cell.slice(0, 64).normalize("NFKC").trim();
  const match = TIME.exec(text);
  if (!match) return { date: text };
  const [, hour, minute, second = 0, half, sign, zoneHour = 0, zoneMinute = 0] = match;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
  const seconds = (hours * 60 + Number(minute) - zone) * 60 + Number(second);
  return { date: text.slice(0, match.index), time: seconds * 1000 };
}

function daysOf(date: string): Partial<Record<DayOrder, number>> {
  const both = (day: number | undefined) => ({ "day-first": day, "month-first": day });
  if (/^\d{5}(?:\.\d+)?$/.test(date)) {
    return both(SPREADSHEET_EPOCH + Math.floor(Number(date)) * DAY);
  }
  const yearFirst = YEAR_FIRST.exec(date)?.slice(1).filter(Boolean);
  if (yearFirst) return both(utcDay(...yearFirst));
  const [, before, month = "", after, namedYear] = NAMED_MONTH.exec(date) ?? [];
  if (month) {
    return both(utcDay(namedYear, MONTHS.indexOf(month.toLowerCase()) + 1, before ?? after));
  }
  const [, first, mark, second, year] = YEAR_LAST.exec(date) ?? [];
  const [dayFirst, monthFirst] = [utcDay(year, second, first), utcDay(year, first, second)];
  // Nobody puts the month first between points.
  return mark === "."
    ? both(dayFirst ?? monthFirst)
    : { "day-first": dayFirst, "month-first": monthFirst };
}

function utcDay(...parts: (string | number | undefined)[]): number | undefined {
  const [year = Number.NaN, month = 0, day = 0] = parts.map(Number);
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

import { expect, test } from "vitest";
import { openingAt } from "../../src/handoffs/opening-hours.ts";

const NIGHTS = {
  timeZone: "Asia/Shanghai",
  week: { thu: ["21:00-02:00"], fri: ["21:00-02:00"], sun: ["14:00-24:00", "09:00-12:00"] },
  holidays: ["2027-01-01"],
};
const LONDON = { timeZone: "Europe/London", week: { sun: ["09:00-17:00"] }, holidays: [] };

test.each([
  [NIGHTS, "2026-12-31T20:59+08:00", "2026-12-31T21:00"],
  [NIGHTS, "2026-12-31T21:00+08:00", "open"],
  // Thursday's shift runs into the holiday, and Friday's does not start.
  [NIGHTS, "2027-01-01T01:59+08:00", "open"],
  [NIGHTS, "2027-01-01T02:00+08:00", "2027-01-03T09:00"],
  [NIGHTS, "2027-01-02T01:00+08:00", "2027-01-03T09:00"],
  [NIGHTS, "2027-01-03T12:30+08:00", "2027-01-03T14:00"],
  [NIGHTS, "2027-01-03T23:59+08:00", "open"],
  [NIGHTS, "2027-01-04T00:00+08:00", "2027-01-07T21:00"],
  // Summer time began that night.
  [LONDON, "2027-03-28T08:30Z", "open"],
  [LONDON, "2027-03-21T08:30Z", "2027-03-21T09:00"],
  [{ ...LONDON, week: {} }, "2027-03-21T10:00Z", null],
  [null, "2027-03-21T03:00Z", "open"],
])("%j at %s", (hours, now, expected) => {
  const opening = openingAt(hours, new Date(now));
  expect(opening instanceof Date ? opening.toISOString().slice(0, 16) : opening).toBe(expected);
});

import { expect, test } from "vitest";
import { calendarOf } from "../../src/statistics/periods.ts";

const at = (period, zone, now) =>
  JSON.parse(JSON.stringify(calendarOf(period, zone, Date.parse(now))));

test.each([
  ["Asia/Shanghai", "2026-06-01T17:00Z", "2026-06-01T16:00", 2],
  ["Asia/Kathmandu", "2026-06-01T12:00Z", "2026-05-31T18:15", 18],
  ["Pacific/Kiritimati", "2026-06-01T10:00Z", "2026-06-01T10:00", 1],
  ["Pacific/Pago_Pago", "2026-06-01T10:59Z", "2026-05-31T11:00", 24],
  // The clocks go back, and the day has 25 hours.
  ["America/New_York", "2026-11-02T04:59Z", "2026-11-01T04:00", 25],
  // The clocks skip midnight.
  ["America/Santiago", "2026-09-06T05:30Z", "2026-09-06T04:00", 2],
])("today in %s at %s began at %s UTC and has had %i hours", (zone, now, from, hours) => {
  const calendar = at("today", zone, now);
  expect(calendar.from).toBe(`${from}:00.000Z`);
  expect(calendar.starts).toHaveLength(hours);
});

test("days follow a change of clocks, and the period before ends at the same time of day", () => {
  const { starts, previous } = at("7d", "Europe/Berlin", "2026-03-31T10:00Z");
  expect(starts.slice(-3)).toEqual([
    "2026-03-28T23:00:00.000Z",
    "2026-03-29T22:00:00.000Z",
    "2026-03-30T22:00:00.000Z",
  ]);
  expect(previous).toEqual({ from: "2026-03-17T23:00:00.000Z", to: "2026-03-24T11:00:00.000Z" });
});

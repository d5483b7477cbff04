import { expect, test } from "vitest";
import { readHolidays, writeHolidays } from "../../src/handoffs/typed-holidays.ts";
import { readWeek, writeWeek } from "../../src/handoffs/typed-hours.ts";

test.each([
  ["mon-fri 09:00-18:00", "mon-fri 09:00-18:00"],
  ["9:00-18:00", "mon-sun 09:00-18:00"],
  ["sat,sun 21:00-02:00", "sat-sun 21:00-02:00"],
  ["Mon–Fri: 9-12, 13-18; Sat 10am - 2pm", "mon-fri 09:00-12:00, 13:00-18:00; sat 10:00-14:00"],
  ["Monday to Thurs 9.30-5 pm", "mon-thu 09:30-17:00"],
  ["daily 8:00-0:00, sun closed", "mon-sat 08:00-24:00"],
  ["sat-mon 12pm-12am", "mon 12:00-24:00; sat-sun 12:00-24:00"],
  ["周一至周五 9：00～18：00，周六 10:00-14:00", "mon-fri 09:00-18:00; sat 10:00-14:00"],
  ["Always", "always"],
  ["never", "never"],
])("the hours %s", (typed, written) => {
  expect(writeWeek(readWeek(typed))).toBe(written);
  expect(writeWeek(readWeek(written))).toBe(written);
});

test.each([
  ["", "Could not read"],
  ["mon-fry 9:00-18:00", '"mon-fry"'],
  ["9:00-25:00", '"9:00-25:00"'],
  ["9:00", '"9:00"'],
  ["mon-fri", "Give times"],
  ["9-5", "unclear"],
  ["1-5pm", "unclear"],
  ["9:00-18:00; sat 10:00-14:00", "On sat"],
])("the hours %j are refused", (typed, error) => {
  expect(() => readWeek(typed)).toThrow(error);
});

test("holidays are days and ranges", () => {
  const days = readHolidays("2028-2-28 to 2028-03-01, 2028/1/1; 2028-02-29");
  expect(days).toEqual(["2028-01-01", "2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(writeHolidays(days)).toBe("2028-01-01, 2028-02-28..2028-03-01");
  expect(readHolidays("none")).toEqual([]);
  for (const typed of ["2027-02-29", "2027-03-02..2027-03-01", "2027-01-01..", "christmas"]) {
    expect(() => readHolidays(typed)).toThrow("Could not read");
  }
  expect(() => readHolidays("2027-01-01..9999-01-01")).toThrow("400 days");
});

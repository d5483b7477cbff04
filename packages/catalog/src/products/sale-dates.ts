import type { Sale } from "../catalog-product.ts";
import type { Columns } from "../columns.ts";
import type { Row } from "../table.ts";
import { type DayOrder, dayOrderOf, readSaleDate, splitPeriod } from "../values/dates.ts";
import type { Warnings } from "../warnings.ts";

export type WrittenDates = [from: string, until: string];

/** How databases write "no date". */
const NO_DATE = /^(?:0+(?:-00-00.*)?|-+)$/;

/** Reads each sale's dates in the light of the file's others: `observe` every row before `read`. */
export class SaleDates {
  readonly #orders = new Set<DayOrder>();
  readonly #warnings: Warnings;

  constructor(warnings: Warnings) {
    this.#warnings = warnings;
  }

  observe(row: Row, columns: Columns): WrittenDates | undefined {
    const period = columns.cell(row, "salePeriod");
    const [from = "", until = ""] = (
      period
        ? splitPeriod(period.slice(0, 128))
        : [columns.cell(row, "saleStart"), columns.cell(row, "saleEnd")]
    ).map((cell) => cell.replace(NO_DATE, ""));
    for (const cell of [from, until, ...columns.cells(row, "otherDate")]) {
      const order = cell && dayOrderOf(cell);
      if (order) this.#orders.add(order);
    }
    // Half a period does not say which end it is.
    if (period && splitPeriod(period.slice(0, 128)).length !== 2) return ["?", "?"];
    return from || until ? [from, until] : undefined;
  }

  /** Null when the dates cannot be read, since such a sale may well be over. */
  read([from, until]: WrittenDates, line: number): Omit<Sale, "price"> | null {
    const order = this.#orders.size === 1 ? [...this.#orders][0] : undefined;
    const starts = from ? readSaleDate(from, "from", order) : [null];
    const ends = until ? readSaleDate(until, "until", order) : [null];
    if (starts.length === 0 || ends.length === 0) {
      this.#warnings.add(
        line,
        "A date of this sale is unreadable, so the sale price is not used; write it as 2030-01-31.",
      );
      return null;
    }
    if (starts.length > 1 || ends.length > 1) {
      this.#warnings.add(
        line,
        `The sale date "${starts.length > 1 ? from : until}" could have the day or the month ` +
          "first, so the sale price is used only on days that fit both; write it as 2030-01-31.",
      );
    }
    return { from: starts.at(-1) ?? null, until: ends[0] ?? null };
  }
}

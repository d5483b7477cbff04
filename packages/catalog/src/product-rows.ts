import { CatalogError } from "./catalog-error.ts";
import { type Columns, cellAt } from "./columns.ts";
import type { Row } from "./table.ts";
import { splitPrice } from "./values/amount.ts";
import type { Warnings } from "./warnings.ts";

const TOTAL = /^(?:(?:grand |sub ?)?totals?|sum|[合总總小共][计計])\s*[:：]?$/i;

/** Passes on the rows that describe products, and refuses a table whose cells may have slipped. */
export async function* productRows(
  rows: AsyncIterable<Row>,
  columns: Columns,
  fileName: string,
  warnings: Warnings,
): AsyncGenerator<Row> {
  const width = columns.all.findLastIndex(({ header }) => header !== "") + 1;
  const misaligned = ({ line, cells }: Row) =>
    new CatalogError(
      "damaged_file",
      `Line ${line} of ${fileName} has ${cells.length} cells but the header has ` +
        `${columns.all.length}, so values may be under the wrong columns; ` +
        `give each column one cell, with quotes around any text that holds a separator.`,
    );
  let first: Row | undefined;

  for await (const row of rows) {
    const { line, cells } = row;
    if (columns.isHeader(row)) continue;
    if (isTotal(row) || (cells.length === 1 && width > 2)) {
      warnings.add(line, "This line is a total or a note, not a product, and was left out.");
      continue;
    }
    // Empty cells past the header are harmless only if every row has them. On some rows alone,
    // they are what an unquoted separator pushed out.
    first ??= row;
    const longer = cells.length > first.cells.length ? row : first;
    const isUneven = cells.length !== first.cells.length;
    if (isUneven && longer.cells.length > columns.all.length) throw misaligned(longer);
    if (cells.slice(columns.all.length).some(Boolean)) throw misaligned(row);

    if (cells.length < width) {
      if (mayHoldCost(row, columns, width - cells.length)) throw misaligned(row);
      warnings.add(
        line,
        `This row has ${cells.length} of ${width} cells; the rest count as empty.`,
      );
    }
    if (cells.some((cell) => cell.includes("\ufffd"))) {
      warnings.add(line, "Some characters in this row are unreadable; save the file as UTF-8.");
    }
    yield row;
  }
}

function isTotal({ cells }: Row): boolean {
  if (!cells.some((cell) => cell.length < 16 && TOTAL.test(cell.trim()))) return false;
  return cells.filter((cell) => cell.trim() && !splitPrice(cell.trim())).length === 1;
}

/** A missing cell moves all that follows to the left, which can put a cost in a public column. */
function mayHoldCost(row: Row, columns: Columns, missing: number): boolean {
  return [...columns.recognised].some(
    (column) =>
      splitPrice(cellAt(row, column)) &&
      columns.all
        .slice(column.index + 1, column.index + 1 + missing)
        .some(({ confidential }) => confidential),
  );
}

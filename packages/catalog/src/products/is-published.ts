import { type Column, cellAt } from "../columns.ts";
import type { Row } from "../table.ts";
import { applyLegend, readPublished, readYesNo } from "../values/flags.ts";
import type { Source } from "./draft.ts";

/** Every flag that the row has must agree to publish it. Undefined when it has none. */
export function isPublished(row: Row, { columns, format, warnings }: Source): boolean | undefined {
  if (columns.cell(row, "password") || format.isWithdrawn?.(columns.view(row))) return false;
  const judge = (column: Column, read: (cell: string) => boolean | undefined) => {
    const written = row.cells[column.index]?.trim();
    if (written === "" || (written === undefined && !columns.cell(row, "title"))) return [];
    const cell = cellAt(row, column);
    const flag = format.readStatus?.(cell) ?? read(applyLegend(column.header, cell));
    if (flag === undefined) {
      warnings.add(
        row.line,
        `"${column.header}" is not a clear yes or no, so this row is treated as unpublished.`,
      );
    }
    return [flag ?? false];
  };
  const flags = [
    ...columns.of("published").flatMap((column) => judge(column, readPublished)),
    ...columns.of("hidden").flatMap((column) => judge(column, isNotHidden)),
  ];
  return flags.length === 0 ? undefined : flags.every(Boolean);
}

function isNotHidden(cell: string): boolean | undefined {
  const hidden = readYesNo(cell);
  return hidden === undefined ? readPublished(cell) : !hidden;
}

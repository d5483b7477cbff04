import { type Column, type Columns, cellAt } from "../columns.ts";
import type { Row } from "../table.ts";
import { singleLine } from "../values/text.ts";
import { COLUMN_ROLES, type ColumnRole, fieldOf } from "./roles.ts";

export interface ReadColumn {
  /** The column's key in a `ColumnMapping`. */
  column: string;
  /** Null if the format reads it in a way of its own, which no role names. */
  role: ColumnRole | null;
  sample: string;
}

/** What became of each column that is filled in these rows, or is among the unread. */
export function describeColumns(columns: Columns, rows: Row[], unread: Column[]): ReadColumn[] {
  const described = new Map<string, ReadColumn>();
  for (const column of columns.all) {
    const cell = rows.map((row) => cellAt(row, column)).find(Boolean);
    const { header } = column;
    if (!header || described.has(header) || !(cell || unread.includes(column))) continue;
    described.set(header, {
      column: header,
      role: roleIn(columns, column),
      sample: sampleOf(column, cell),
    });
  }
  return [...described.values()];
}

export function sampleOf({ confidential }: Column, cell = ""): string {
  return confidential ? "" : singleLine(cell).slice(0, 60).toWellFormed();
}

function roleIn(columns: Columns, column: Column): ColumnRole | null {
  if (column.role) return column.role;
  if (columns.unknown.includes(column)) return "private";
  const role = COLUMN_ROLES.find((role) => {
    const field = fieldOf(role);
    return field && columns.of(field).includes(column);
  });
  const fact = columns.facts.find((fact) => fact.column === column);
  return role ?? (fact ? (fact.kind ?? "spec") : null);
}

export interface Row {
  /** The line of the file on which the row starts, counted from 1. */
  line: number;
  cells: string[];
  /** Set where the file itself nests variants: a parent row comes first, then its variants. */
  part?: "parent" | "variant";
  /** Cells such as 1.234 that the file stores as numbers, so that their point is not in doubt. */
  decimals?: number[];
}

/** What every kind of file is turned into before any column is given a meaning. */
export interface Table {
  kind: "CSV" | "TSV" | "XLSX" | "JSON" | "XML";
  /** For a file without a header, "#1", "#2" and so on. */
  header: string[];
  /** The rows below the header that hold anything. */
  rows: AsyncIterable<Row>;
}

/** A cell of a file that knows numbers from text. */
export type Value = string | number;

export function rowOf(line: number, values: (Value | undefined)[], width: number): Row {
  const row: Row = { line, cells: [] };
  for (let index = 0; index < width; index++) {
    const cell = String(values[index] ?? "");
    row.cells.push(cell);
    if (typeof values[index] === "number" && /\.\d{3}$/.test(cell)) {
      row.decimals = [...(row.decimals ?? []), index];
    }
  }
  return row;
}

/** A stored number. One with more digits than a double holds is a code, and stays text. */
export function storedNumber(text: string): Value {
  if (/^\d{16,}$/.test(text)) return text;
  const number = Number(Number(text).toPrecision(15));
  return number >= 1e15 ? number.toExponential().toUpperCase() : number;
}

/** Empties the list as it goes, so that a catalog is not in memory twice. */
export function* drain<T>(items: T[]): Generator<T> {
  items.reverse();
  while (items.length > 0) yield items.pop() as T;
}

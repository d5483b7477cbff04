export interface Row {
  /** The line of the file on which the row starts, counted from 1. */
  line: number;
  cells: string[];
}

/** What every kind of file is turned into before any column is given a meaning. */
export interface Table {
  header: string[];
  /** The rows below the header that hold anything. */
  rows: AsyncIterable<Row>;
}

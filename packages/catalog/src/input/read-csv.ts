import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { CatalogError } from "../catalog-error.ts";
import { MAX_ROW_LENGTH, MAX_ROWS, overLimit } from "../limits.ts";
import type { Row, Table } from "../table.ts";
import type { Text } from "./decode.ts";
import { findHeader, ROWS_SEARCHED_FOR_HEADER } from "./find-header.ts";
import type { Input } from "./input.ts";

const DELIMITERS = [",", ";", "\t", "|", "，"];

const DIALECT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** A quote that was never closed runs on until the quote that opens a cell of a later row. */
const SWALLOWED_ROWS = /^"[^"\r\n]*[\r\n](?:[^"]*[,;\t|\r\n] ?)?"/;

export function readCsv(text: Text, input: Input): Table {
  const readings = DELIMITERS.map((delimiter) => firstRecords(text.start, delimiter));
  const { reading, header, rowsAbove } = findHeader(readings, input);
  const delimiter = DELIMITERS[reading] ?? ",";
  const rows = parseRows(text.pieces(), delimiter, rowsAbove, input.name);
  return { kind: delimiter === "\t" ? "TSV" : "CSV", header, rows };
}

function firstRecords(text: string, delimiter: string): string[][] {
  const sample = { delimiter, to: ROWS_SEARCHED_FOR_HEADER, skip_records_with_error: true };
  return parseAtOnce(text, { ...DIALECT, ...sample });
}

async function* parseRows(
  text: AsyncIterable<string>,
  delimiter: string,
  recordsToSkip: number,
  name: string,
): AsyncGenerator<Row> {
  let nextLine = 1;
  let seen = 0;
  let rowLength = 0;
  try {
    for await (const { records, length } of parseRecords(text, delimiter)) {
      for (const cells of records) {
        const line = nextLine;
        if (cells.some((cell) => SWALLOWED_ROWS.test(cell))) throw unclosedQuote(name, line);
        nextLine += cells.reduce((lines, cell) => lines + countLineBreaks(cell), 1);
        if (++seen > recordsToSkip && cells.some(Boolean)) yield { line, cells };
      }
      // The parser's own limit on a row does not count separators.
      rowLength = records.length > 0 ? 0 : rowLength + length;
      if (rowLength > MAX_ROW_LENGTH) {
        const fix = `shorten the row on line ${nextLine}, or close its quote`;
        throw overLimit(name, MAX_ROW_LENGTH, "characters in a row", fix);
      }
      if (seen > MAX_ROWS) throw overLimit(name, MAX_ROWS, "rows");
    }
  } catch (error) {
    // Only an open quote fails in this dialect. The parser's message may quote a private cell.
    throw error instanceof CsvError ? unclosedQuote(name, nextLine) : error;
  }
}

/** Fed by hand, because a piped stream drops the records before an error, and so its line. */
async function* parseRecords(text: AsyncIterable<string>, delimiter: string) {
  const parser = parse({ ...DIALECT, delimiter }).on("error", () => {});
  for await (const piece of text) {
    parser.write(piece);
    const records: string[][] = [];
    for (let cells = parser.read(); cells; cells = parser.read()) records.push(cells);
    yield { records, length: piece.length };
    if (parser.errored) throw parser.errored;
  }
  parser.end();
  for await (const cells of parser) yield { records: [cells as string[]], length: 0 };
}

function countLineBreaks(cell: string): number {
  return cell.match(/\r\n?|\n/g)?.length ?? 0;
}

function unclosedQuote(name: string, line: number): CatalogError {
  return new CatalogError(
    "damaged_file",
    `A quote in the row on line ${line} of ${name} is never closed, ` +
      "so the file is cut off or damaged; close the quote or export the file again.",
  );
}

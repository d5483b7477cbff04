import { setImmediate } from "node:timers/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { CatalogError } from "../catalog-error.ts";
import { MAX_COLUMNS, MAX_ROW_LENGTH, MAX_ROWS, overLimit } from "../limits.ts";
import type { Row, Table } from "../table.ts";
import { openText } from "./decode.ts";

const DELIMITERS = [",", ";", "\t", "|", "，"];
const ROWS_SEARCHED_FOR_HEADER = 30;

const DIALECT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** A quote that was never closed runs on until the quote that opens a cell of a later row. */
const SWALLOWED_ROWS = /^"[^"\r\n]*[\r\n](?:[^"]*[,;\t|\r\n] ?)?"/;

interface CsvOptions {
  name: string;
  /** How much a row looks like the header. Zero is not at all. */
  scoreHeader: (cells: string[]) => number;
  onProgress?: (fraction: number) => void;
}

/** The separator and the header are the pair under which most column names are known. */
export function readCsv(bytes: Uint8Array, { name, scoreHeader, onProgress }: CsvOptions): Table {
  const text = openText(bytes, name);
  const [start = ""] = text();
  const [best] = DELIMITERS.flatMap((delimiter) =>
    firstRecords(start, delimiter).map((header, index) => {
      const score = header.length > MAX_COLUMNS ? 0 : scoreHeader(header);
      return { delimiter, header, index, score };
    }),
  ).sort((a, b) => b.score - a.score);
  if (!best?.score) {
    throw new CatalogError(
      "unknown_columns",
      `${name} has no header row with known column names; put names such as "Name" and "Price" (or "商品名称" and "售价") above the products.`,
    );
  }
  const rows = parseRows(text(onProgress), best.delimiter, best.index + 1, name);
  return { header: best.header, rows };
}

function firstRecords(text: string, delimiter: string): string[][] {
  const sample = { delimiter, to: ROWS_SEARCHED_FOR_HEADER, skip_records_with_error: true };
  return parseAtOnce(text, { ...DIALECT, ...sample });
}

async function* parseRows(
  text: Iterable<string>,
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
async function* parseRecords(text: Iterable<string>, delimiter: string) {
  const parser = parse({ ...DIALECT, delimiter }).on("error", () => {});
  for (const piece of text) {
    parser.write(piece);
    const records: string[][] = [];
    for (let cells = parser.read(); cells; cells = parser.read()) records.push(cells);
    yield { records, length: piece.length };
    if (parser.errored) throw parser.errored;
    // Lets the server answer other requests during a long import.
    await setImmediate();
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
    `A quote in the row on line ${line} of ${name} is never closed, so the file is cut off or damaged; close the quote or export the file again.`,
  );
}

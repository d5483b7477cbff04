import { CatalogError } from "../catalog-error.ts";
import { scoreHeader } from "../formats/detect-format.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { splitPrice } from "../values/amount.ts";
import type { Input } from "./input.ts";

export const ROWS_SEARCHED_FOR_HEADER = 30;

interface FoundHeader {
  /** Which of the readings has it. */
  reading: number;
  header: string[];
  /** The rows before the first product, the header included. */
  rowsAbove: number;
}

/**
 * Each reading is the top of the file under another separator, or of another sheet. The header is
 * the row with most known names. Without one, the shape of the rows decides.
 */
export function findHeader(readings: string[][][], input: Input): FoundHeader {
  const [best] = readings
    .flatMap((rows, reading) =>
      rows.map((header, index) => {
        const score = header.length > MAX_COLUMNS ? 0 : scoreHeader(header, input.mapping);
        return { reading, header, rowsAbove: index + 1, score };
      }),
    )
    .sort((a, b) => b.score - a.score);
  return best?.score ? best : byShape(readings, input);
}

function byShape(readings: string[][][], { name, mapping }: Input): FoundHeader {
  const [widest] = readings
    .map((rows, reading) => ({ reading, rows, body: bodyOf(rows) }))
    .sort((a, b) => b.body.length - a.body.length || b.body.flat().length - a.body.flat().length);
  const first = widest?.body[0];
  if (!first || first.length > MAX_COLUMNS) {
    throw new CatalogError(
      "unknown_columns",
      `${name} is not a table of products; ` +
        'it needs columns such as "Name" and "Price" (or "商品名称" and "售价").',
    );
  }
  const { reading, rows, body } = widest;
  const index = rows.indexOf(first);
  // Where every cell is text, only the owner can tell a header from a product.
  const isHeaderless = body.flat().some(isData)
    ? first.some(isData)
    : Object.keys(mapping).some((key) => /^#\d+$/.test(key));
  return isHeaderless
    ? { reading, header: first.map((_, column) => `#${column + 1}`), rowsAbove: index }
    : { reading, header: first, rowsAbove: index + 1 };
}

/** The rows of the commonest width, which leaves out titles and notes. */
function bodyOf(rows: string[][]): string[][] {
  const filled = rows.filter((cells) => cells.filter(Boolean).length > 1);
  const alike = filled.map(({ length }) => filled.filter((cells) => cells.length === length));
  return alike.sort((a, b) => b.length - a.length)[0] ?? [];
}

function isData(cell: string): boolean {
  return splitPrice(cell.trim()) !== null || /^https?:\/\//.test(cell);
}

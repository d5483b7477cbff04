import { setImmediate } from "node:timers/promises";
import { MAX_CELLS, MAX_ROWS, overLimit } from "../limits.ts";
import { drain, rowOf, storedNumber, type Table, type Value } from "../table.ts";
import { findHeader, ROWS_SEARCHED_FOR_HEADER } from "./find-header.ts";
import type { Input } from "./input.ts";
import { damagedArchive } from "./unpack.ts";

const ADDRESSED_TAG = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*>/g;

/** Reads the sheet whose header has most known names. */
export async function readXlsx(bytes: Uint8Array, input: Input): Promise<Table> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(Buffer.from(bytes), { parseNumber: storedNumber }).catch(() => {
    throw damagedArchive(input.name);
  });
  const tops = sheets.map(({ data }) =>
    data
      .slice(0, ROWS_SEARCHED_FOR_HEADER)
      .map((cells) => cells.map((cell) => String(cellValue(cell)))),
  );
  const { reading, header, rowsAbove } = findHeader(tops, input);
  for (const [index, { sheet, data }] of sheets.entries()) {
    if (index === reading || data.length < 2) continue;
    input.warnings.add(
      null,
      `The sheet "${sheet}" was left out; only "${sheets[reading]?.sheet}" was read.`,
    );
  }

  async function* rows(data: unknown[][]) {
    let line = 0;
    for (const cells of drain(data)) {
      const row = rowOf(++line, cells.map(cellValue), header.length);
      if (line > rowsAbove && row.cells.some(Boolean)) yield row;
      if (line % 1000 === 0) await setImmediate();
    }
  }
  return { kind: "XLSX", header, rows: rows(sheets[reading]?.data ?? []) };
}

/** A sheet is read as a full grid, so one far-off cell in a tiny file could fill the memory. */
export function checkSheetSizes(files: Map<string, Buffer>, name: string): void {
  let cells = 0;
  for (const [path, content] of files) {
    if (!path.endsWith(".xml")) continue;
    let [height, width] = [0, 0];
    for (const [tag, letters = "", row] of content.toString("latin1").matchAll(ADDRESSED_TAG)) {
      if (Number(row) > MAX_ROWS) throw overLimit(name, MAX_ROWS, "rows");
      if (!letters || tag.endsWith("/>")) continue;
      height = Math.max(height, Number(row));
      width = Math.max(
        width,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += height * width;
  }
  if (cells > MAX_CELLS) throw overLimit(name, MAX_CELLS, "cells");
}

function cellValue(cell: unknown): Value {
  if (typeof cell === "number") return cell;
  if (!(cell instanceof Date)) return String(cell ?? "");
  return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
}

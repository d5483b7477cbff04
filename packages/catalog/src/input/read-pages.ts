import { CatalogError } from "../catalog-error.ts";
import { OwnExport } from "../formats/askshelf.ts";
import { isOwnExport, mayBeOwnExport } from "../formats/askshelf-shape.ts";
import { checkVariantCount } from "../limits.ts";
import { drain, type Table } from "../table.ts";
import type { Fields, OnRecord } from "./fields.ts";
import type { Input } from "./input.ts";
import type { Page } from "./open-pages.ts";
import { readJson } from "./read-json.ts";
import { readXlsx } from "./read-xlsx.ts";
import { readXml } from "./read-xml.ts";
import { RecordTable } from "./record-table.ts";

/** All the pages as one table. Askshelf's own export needs none. */
export async function readPages(
  pages: AsyncIterable<Page>,
  input: Input,
): Promise<Table | OwnExport> {
  const { name } = input;
  const tables: Table[] = [];
  const records = new RecordTable(name);
  const own = new OwnExport(input);
  let kind: Page["kind"] | undefined;

  // An id and a title alone could be either, so such records wait for one that settles it.
  const waiting: [Fields, number][] = [];
  const settle = (reader: OwnExport | RecordTable) => {
    for (const [record, line] of drain(waiting)) reader.add(record, line);
  };
  const onJsonRecord: OnRecord = (record, line) => {
    checkVariantCount(waiting.push([record, line]), name);
    if (!records.isEmpty) settle(records);
    else if (!own.isEmpty || isOwnExport(record)) settle(own);
    else if (!mayBeOwnExport(record)) settle(records);
  };

  for await (const page of pages) {
    kind ??= page.kind;
    if (page.kind !== kind) throw unevenPages(name);
    if (page.kind === "XLSX") tables.push(await readXlsx(page.bytes, input));
    else if (page.kind === "JSON") await readJson(page.text, name, onJsonRecord);
    else if (page.kind === "XML")
      await readXml(page.text, input, (item, line) => records.add(item, line));
    else tables.push((await import("./read-csv.ts")).readCsv(page.text, input));
  }

  const [first] = tables;
  if (first && tables.some(({ header }) => String(header) !== String(first.header))) {
    throw unevenPages(name);
  }
  if (first) return tables.length === 1 ? first : { ...first, rows: joinRows(tables) };
  settle(own);
  if (!own.isEmpty) return own;
  if (kind && !records.isEmpty) return records.table(kind);
  throw new CatalogError(
    "no_products",
    `${name} holds no products; ` +
      "check that it is the product export or feed, and not an error reply.",
  );
}

async function* joinRows(tables: Table[]) {
  for (const { rows } of tables) yield* rows;
}

function unevenPages(name: string): CatalogError {
  return new CatalogError(
    "damaged_file",
    `The pages of ${name} differ in format or columns; read the feed again.`,
  );
}

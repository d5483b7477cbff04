import { CatalogError } from "../catalog-error.ts";
import { isOwnExport, mayBeOwnExport, type OwnRecord } from "../formats/askshelf-shape.ts";
import { checkVariantCount } from "../limits.ts";
import { drain, type Table } from "../table.ts";
import type { OnRecord } from "./fields.ts";
import type { Input } from "./input.ts";
import type { Page } from "./open-pages.ts";
import { readJson } from "./read-json.ts";
import { readXlsx } from "./read-xlsx.ts";
import { readXml } from "./read-xml.ts";
import { RecordTable } from "./record-table.ts";

/** All the pages as one table. Askshelf's own export needs none, and comes back as records. */
export async function readPages(
  pages: AsyncIterable<Page>,
  input: Input,
): Promise<Table | OwnRecord[]> {
  const { name } = input;
  const tables: Table[] = [];
  const records = new RecordTable(name);
  const own: OwnRecord[] = [];
  let isSurelyOwn = false;
  let kind: Page["kind"] | undefined;

  // An id and a title alone could be either, so such records wait for one that settles it.
  const onJsonRecord: OnRecord = (record, line) => {
    checkVariantCount(own.push({ record, line }), name);
    isSurelyOwn ||= records.isEmpty && isOwnExport(record);
    if (isSurelyOwn || (records.isEmpty && mayBeOwnExport(record))) return;
    for (const waiting of drain(own)) records.add(waiting.record, waiting.line);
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
  if (first && tables.some(({ header }) => String(header) !== String(first.header)))
    throw unevenPages(name);
  if (first) return tables.length === 1 ? first : { ...first, rows: joinRows(tables) };
  if (own.length > 0) return own;
  if (kind && !records.isEmpty) return records.table(kind);
  throw new CatalogError(
    "no_products",
    `${name} holds no products; check that it is the product export or feed, and not an error reply.`,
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

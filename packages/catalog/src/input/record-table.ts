import { setImmediate } from "node:timers/promises";
import { columnName } from "../formats/header.ts";
import { plain } from "../formats/plain.ts";
import { checkVariantCount, MAX_CELLS, MAX_COLUMNS, overLimit } from "../limits.ts";
import { memoized } from "../memoized.ts";
import { drain, type Row, rowOf, type Table, type Value } from "../table.ts";
import { pairsInLines } from "../values/text.ts";
import { type Fields, type FlatFields, flatten, isFields } from "./fields.ts";

const VARIANT_LIST = /^(?:variants|variations|skus|sku_?list|[规規]格(?:列表)?|[变變][体體])$/i;
const VARIANT_NAME = /^(?:title|name|label|(?:[规規]格)?名[称稱]|[标標][题題])$/i;
const OPTIONS = /^(?:options|attributes|selected_?options)$/i;
const PRICE = /price(?!.*currency)|on_sale|[价價]/i;

const isMainPrice = memoized((key: string) => plain.single.price?.includes(columnName(key)));

/** Lays records out as a table with a column for every key, and a row for each nested variant. */
export class RecordTable {
  readonly #indexes = new Map<string, number>();
  readonly #rows: { line: number; part: Row["part"]; values: Value[] }[] = [];
  readonly #fileName: string;
  #variantCount = 0;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  get isEmpty(): boolean {
    return this.#rows.length === 0;
  }

  add(record: Fields, line: number): void {
    const list = Object.keys(record).find(
      (key) => VARIANT_LIST.test(key) && areVariants(record[key]),
    );
    const variants = list ? record[list] : [];
    const parent = flatten(list ? { ...record, [list]: [] } : record);
    this.#addRow(parent, line, list ? "parent" : undefined);
    for (const variant of variants as Fields[])
      this.#addRow(variantFields(variant, parent), line, "variant");
  }

  table(kind: Table["kind"]): Table {
    return { kind, header: [...this.#indexes.keys()], rows: this.#drainRows() };
  }

  #addRow(fields: FlatFields, line: number, part: Row["part"]): void {
    const indexes = this.#indexes;
    for (const key of fields.keys()) if (!indexes.has(key)) indexes.set(key, indexes.size);
    const values = new Array<Value>(indexes.size);
    for (const [key, value] of fields) values[indexes.get(key) ?? 0] = value;
    const height = this.#rows.push({ line, part, values });
    if (indexes.size > MAX_COLUMNS) throw overLimit(this.#fileName, MAX_COLUMNS, "different keys");
    if (height * indexes.size > MAX_CELLS) throw overLimit(this.#fileName, MAX_CELLS, "cells");
    if (part !== "parent") checkVariantCount(++this.#variantCount, this.#fileName);
  }

  async *#drainRows(): AsyncGenerator<Row> {
    for (const { line, part, values } of drain(this.#rows)) {
      yield { ...rowOf(line, values, this.#indexes.size), part };
      if (this.#rows.length % 1000 === 0) await setImmediate();
    }
  }
}

/** WooCommerce lists variations by id and attributes alone, which says nothing of their prices. */
function areVariants(list: unknown): boolean {
  if (!Array.isArray(list) || !list.every(isFields)) return false;
  return list.some((item) => Object.keys(item).some((key) => key !== "id" && key !== "attributes"));
}

/** A variant has what its product has, but one with a price takes none of the product's prices. */
function variantFields(variant: Fields, parent: FlatFields): FlatFields {
  const own = [...flatten(variant)].filter(([, value]) => value !== "");
  const hasPrice = own.some(([key]) => isMainPrice(key));
  const fields: FlatFields = new Map(
    [...parent].filter(([key]) => !OPTIONS.test(key) && !(hasPrice && PRICE.test(key))),
  );
  let options = "";
  for (const [key, value] of own) {
    if (OPTIONS.test(key)) options = optionValues(String(value));
    else if (VARIANT_NAME.test(key)) fields.set("variant title", value);
    else fields.set(/^id$/i.test(key) ? "variant id" : key, value);
  }
  if (options && !fields.has("variant title")) fields.set("variant title", options);
  return fields;
}

function optionValues(cell: string): string {
  return pairsInLines(cell)
    .map(([, value]) => value)
    .join(" / ");
}

import { CatalogError } from "./catalog-error.ts";
import type { Fact, Field, Format } from "./formats/format.ts";
import { columnName, headerCurrency, isConfidential } from "./formats/header.ts";
import type { Row } from "./table.ts";
import { cleanCell, singleLine } from "./values/text.ts";

export interface Column {
  index: number;
  header: string;
  /** The currency that the header names, if any. */
  currency: string;
  confidential: boolean;
}

export interface FactColumn extends Fact {
  column: Column;
}

/** A file's columns under a format. Cells reach a product only through here, by allow-list. */
export class Columns {
  readonly all: Column[];
  readonly facts: FactColumn[];
  readonly recognised: Set<Column>;
  readonly #byField = new Map<string, Column[]>();

  constructor(header: string[], format: Format, fileName: string) {
    this.all = header.map((cell, index) => {
      const header = singleLine(cell);
      const confidential = isConfidential(header);
      return { index, header, currency: headerCurrency(header), confidential };
    });
    this.facts = this.all.flatMap((column) => {
      const fact = format.fact(column.header);
      return fact ? [{ ...fact, column }] : [];
    });

    // "Size (product.metafields.shopify.size)" is a fact, whatever its label says.
    const names = this.all.map(({ header }) =>
      /metafields\./i.test(header) ? "" : columnName(header),
    );
    const named = (name: string) => this.all.filter(({ index }) => names[index] === name);
    for (const [field, aliases] of Object.entries(format.lists)) {
      this.#byField.set(field, aliases.flatMap(named));
    }
    for (const [field, aliases] of Object.entries(format.single)) {
      const [first, rival] = aliases.map(named).find((columns) => columns.length > 0) ?? [];
      if (first) this.#byField.set(field, [first]);
      if (first && rival && field === "price" && isSameKindOfPrice(first, rival)) {
        throw new CatalogError(
          "ambiguous_columns",
          `Columns ${first.index + 1} and ${rival.index + 1} of ${fileName}, "${first.header}" and "${rival.header}", could both be the price; rename the one that shoppers do not pay.`,
        );
      }
    }
    const used = [...this.#byField.values()].flat();
    this.recognised = new Set([...used, ...this.facts.map(({ column }) => column)]);

    if (this.of("title").length === 0) {
      throw new CatalogError(
        "unknown_columns",
        `${fileName} has no column of product names; call that column "Title" (or "商品名称").`,
      );
    }
  }

  of(field: Field): Column[] {
    return this.#byField.get(field) ?? [];
  }

  /** The row's filled cells for a field. */
  cells(row: Row, field: Field): string[] {
    return this.of(field)
      .map((column) => cellAt(row, column))
      .filter(Boolean);
  }

  /** The first of them, or an empty string. */
  cell(row: Row, field: Field): string {
    for (const column of this.of(field)) {
      const cell = cellAt(row, column);
      if (cell) return cell;
    }
    return "";
  }

  /** Files that were joined, or printed in pages, repeat their header. */
  isHeader(row: Row): boolean {
    return this.all.every((column) => cellAt(row, column) === column.header);
  }
}

export function cellAt(row: Row, column: Column): string {
  return cleanCell(row.cells[column.index] ?? "");
}

/** "Price (USD)" beside "Price (EUR)" is one price twice, so the first will do. */
function isSameKindOfPrice(first: Column, rival: Column): boolean {
  return !first.currency || !rival.currency || first.currency === rival.currency;
}

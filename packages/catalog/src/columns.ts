import { CatalogError } from "./catalog-error.ts";
import type { Cells, Fact, Field, Format } from "./formats/format.ts";
import { columnName, headerCurrency, isConfidential, isTradeSecret } from "./formats/header.ts";
import { checkedRole, factOfRole } from "./mapping/apply-role.ts";
import { type ColumnMapping, type ColumnRole, fieldOf } from "./mapping/roles.ts";
import { memoized } from "./memoized.ts";
import type { Row } from "./table.ts";
import { cleanCell, singleLine } from "./values/text.ts";
import { foldWord } from "./values/words.ts";

export interface Column {
  index: number;
  header: string;
  /** The folded name by which formats know it. Empty when they must not read it. */
  name: string;
  /** The currency that the header names, if any. */
  currency: string;
  confidential: boolean;
  /** The owner's choice. */
  role: ColumnRole | undefined;
}

/** A file's columns under a format. Cells reach a product only through here, by allow-list. */
export class Columns {
  readonly all: Column[];
  readonly facts: (Fact & { column: Column })[];
  readonly recognised: Set<Column>;
  /** Neither recognised nor the platform's own bookkeeping. */
  readonly unknown: Column[];
  readonly #byField = new Map<string, Column[]>();
  readonly #derive: NonNullable<Format["derive"]>;

  constructor(headers: string[], format: Format, mapping: ColumnMapping, fileName: string) {
    this.all = headers.map((cell, index) => {
      const header = singleLine(cell);
      const role = checkedRole(header, mapping);
      // "Size (product.metafields.shopify.size)" is a fact, whatever its label says.
      const name = role || /metafields\./i.test(header) ? "" : columnName(header);
      return {
        index,
        header,
        name,
        role,
        currency: headerCurrency(header),
        confidential: isConfidential(header),
      };
    });
    this.facts = this.all.flatMap((column) => {
      const { header, role } = column;
      const fact = role ? factOfRole(header, role) : format.fact(header);
      return fact ? [{ ...fact, column }] : [];
    });

    const named = (name: string) => this.all.filter((column) => column.name === name);
    for (const [field, aliases] of Object.entries(format.lists)) {
      this.#byField.set(field, aliases.flatMap(named));
    }
    for (const [field, aliases] of Object.entries(format.single)) {
      const found = aliases.map(named).find((columns) => columns.length > 0) ?? [];
      this.#byField.set(field, found.slice(0, field === "price" ? 2 : 1));
    }
    this.#derive = { ...format.derive };
    for (const column of this.all) {
      const field = column.role && fieldOf(column.role);
      if (!field) continue;
      // The owner's column replaces a recognised one, or joins it where a field has several.
      const kept = this.of(field).filter(({ role }) => role || field in format.lists);
      this.#byField.set(field, [...kept, column]);
      if (!(field in format.lists) || field === "option") delete this.#derive[field];
    }
    this.#byField.set("price", onePrice(this.of("price"), fileName));

    const used = [...this.#byField.values()].flat();
    this.recognised = new Set([...used, ...this.facts.map(({ column }) => column)]);
    const isPlumbing = ({ header, role }: Column) =>
      !role && !isTradeSecret(header) && format.plumbing?.test(foldWord(header.replace(/^g:/, "")));
    this.unknown = this.all.filter((column) => !this.recognised.has(column) && !isPlumbing(column));
  }

  of(field: Field): Column[] {
    return this.#byField.get(field) ?? [];
  }

  /** The row's filled cells for a field, as the format means them. */
  cells(row: Row, field: Field): string[] {
    const derived = this.#derive[field]?.(this.view(row));
    return derived === undefined ? this.#written(row, field) : [derived].flat().filter(Boolean);
  }

  /** The first of them, or an empty string. */
  cell(row: Row, field: Field): string {
    return this.cells(row, field)[0] ?? "";
  }

  view(row: Row): Cells {
    return {
      cell: (field) => this.#written(row, field)[0] ?? "",
      cells: (field) => this.#written(row, field),
      named: (name) => this.#named(name).map((column) => cellAt(row, column))[0],
      like: (header) =>
        this.#like(header)
          .map(([match, column]): [string, string] => [match, cellAt(row, column)])
          .filter(([, cell]) => cell),
    };
  }

  /** Files that were joined, or printed in pages, repeat their header. */
  isHeader(row: Row): boolean {
    return this.all.every((column) => cellAt(row, column) === column.header);
  }

  #written(row: Row, field: Field): string[] {
    const cells: string[] = [];
    for (const column of this.of(field)) {
      const cell = cellAt(row, column);
      // A fourth decimal keeps a stored 1.234 from being read as a thousand.
      if (cell) {
        cells.push(
          row.decimals?.includes(column.index) && /price|compareAt/i.test(field)
            ? `${cell}0`
            : cell,
        );
      }
    }
    return cells;
  }

  readonly #named = memoized((name: string) =>
    this.all.filter((column) => column.name === foldWord(name)),
  );

  readonly #like = memoized((pattern: RegExp) =>
    this.all.flatMap((column): [string, Column][] => {
      const match = column.name && pattern.exec(column.header);
      return match ? [[match[1] ?? "", column]] : [];
    }),
  );
}

export function cellAt(row: Row, column: Column): string {
  return cleanCell(row.cells[column.index] ?? "");
}

/** "Price (USD)" beside "Price (EUR)" is one price twice, so the first will do. */
function onePrice([first, rival]: Column[], fileName: string): Column[] {
  if (first && rival && (!first.currency || !rival.currency || first.currency === rival.currency)) {
    throw new CatalogError(
      "ambiguous_columns",
      `Columns ${first.index + 1} and ${rival.index + 1} of ${fileName}, ` +
        `"${first.header}" and "${rival.header}", could both be the price; ` +
        'rename the one that shoppers do not pay, or map it to "private".',
    );
  }
  return first ? [first] : [];
}

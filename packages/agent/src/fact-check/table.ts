import type { Product } from "@askshelf/protocol";
import { readQuantities } from "./numbers/quantities.ts";
import type { Discourse } from "./subjects/discourse.ts";
import { Sentence } from "./subjects/sentence.ts";
import { normalize } from "./text/normalize.ts";

interface Heading {
  text: string;
  products?: Product[];
}

const MOST_CELLS = 40;

/** Reads a Markdown table as "label: value" sentences, each about its row's or column's product. */
export class Table {
  private columns?: Heading[];
  private hasNoHeading = false;

  constructor(private readonly discourse: Discourse) {}

  static isRow(line: string): boolean {
    return /^\s*\|/.test(line);
  }

  static isRule(line: string): boolean {
    return /^[\s|:-]*$/.test(line) && line.includes("|");
  }

  /** A first row with no rule under it is no heading, and says what its cells say. */
  *statementsOf(line: string): Iterable<Sentence> {
    this.hasNoHeading = true;
    const [label, ...values] = cellsOf(line).filter(Boolean);
    const { products } = this.heading(label ?? "");
    if (!values[0]) yield this.read(label ?? "", products);
    for (const value of values) yield this.read(labelled(label, value), products);
  }

  *sentencesOf(line: string): Iterable<Sentence> {
    if (/^[\s|:-]*$/.test(line)) return;
    if (this.hasNoHeading) return yield* this.statementsOf(line);
    const cells = cellsOf(line);
    if (!this.columns) {
      this.columns = cells.map((cell) => this.heading(cell));
      // A label such as "Vegan" asks; only its cells answer.
      for (const { text, products } of this.columns) yield this.read(`${text}?`, products);
      return;
    }
    const byColumn = this.columns.slice(1).some(({ products }) => products);
    const named = byColumn
      ? undefined
      : cells.map((cell) => this.heading(cell)).find((one) => one.products);
    for (const [place, cell] of cells.entries()) {
      const column = this.columns[place];
      if (!/[^\s—–-]/.test(cell)) continue;
      if (byColumn && place === 0) yield this.read(`${cell}?`, undefined);
      else if (byColumn) yield this.read(labelled(cells[0], cell), column?.products);
      else if (cell === named?.text || (/^\d{1,2}$/.test(cell) && place === 0))
        yield this.read(cell === named?.text ? cell : "", named?.products);
      else if (named) yield this.read(labelled(column?.text, cell), named.products);
      else if (place > 0)
        yield this.read(labelled(rowLabel(cells[0]) + column?.text, cell), undefined);
      // Words in the first cell only ask, as the cells after it repeat them with the answer.
      else if (!/\d/.test(cell) && /[^\s—–-]/.test(cells[1] ?? ""))
        yield this.read(`${cell}?`, undefined);
      else yield this.read(labelled(column?.text, cell), undefined);
    }
  }

  private heading(text: string): Heading {
    const { current } = this.discourse;
    // With no product in mind, a short name is not taken for an ingredient of the last one.
    this.discourse.current = [];
    const [mention] = new Sentence(text, this.discourse).mentions;
    this.discourse.current = current;
    return { text, products: mention?.products };
  }

  private read(text: string, products: Product[] | undefined): Sentence {
    if (products) this.discourse.current = products;
    return new Sentence(text, this.discourse);
  }
}

function cellsOf(line: string): string[] {
  const texts = line
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/);
  const cells = [...texts.slice(0, MOST_CELLS), texts.slice(MOST_CELLS).join(" ")];
  return cells.map((cell) => cell.trim());
}

/** What the first cell adds to the label of each later one. An amount of money is no label. */
function rowLabel(cell = ""): string {
  const text = normalize(cell);
  const [amount] = readQuantities(text);
  if (amount?.text !== text) return `${cell.replace(/[?？]$/, "")} `;
  if (amount.dimension === "money") return "";
  return amount.dimension === "number" ? `${cell}, ` : `${cell} `;
}

/** "Price (USD)" over "12" reads "Price: 12 USD". */
function labelled(label = "", cell = ""): string {
  const [, name, unit] = /^([^(（]*)[(（]([^)）]{1,8})[)）]/.exec(label) ?? [];
  if (/^each$/i.test(label)) return `Per unit: ${cell}`;
  return unit && /^[\d.,*]+$/.test(cell) ? `${name}: ${cell} ${unit}` : `${label}: ${cell}`;
}

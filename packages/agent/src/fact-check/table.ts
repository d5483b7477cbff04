import type { Product } from "@askshelf/protocol";
import type { Discourse } from "./subjects/discourse.ts";
import { Sentence } from "./subjects/sentence.ts";

interface Heading {
  text: string;
  products?: Product[];
}

const MOST_CELLS = 40;

/** Reads a Markdown table as "label: value" sentences, each about its row's or column's product. */
export class Table {
  private columns?: Heading[];

  constructor(private readonly discourse: Discourse) {}

  static isRow(line: string): boolean {
    return /^\s*\|/.test(line);
  }

  static isRule(line: string): boolean {
    return /^[\s|:-]*$/.test(line) && line.includes("|");
  }

  *sentencesOf(line: string): Iterable<Sentence> {
    if (/^[\s|:-]*$/.test(line)) return;
    const texts = line
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/);
    const cells = [...texts.slice(0, MOST_CELLS), texts.slice(MOST_CELLS).join(" ")].map((cell) =>
      cell.trim(),
    );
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
      else
        yield this.read(
          labelled(named || place === 0 ? column?.text : `${cells[0]} ${column?.text}`, cell),
          named?.products,
        );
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

/** "Price (USD)" over "12" reads "Price: 12 USD". */
function labelled(label = "", cell = ""): string {
  const [, name, unit] = /^([^(（]*)[(（]([^)）]{1,8})[)）]/.exec(label) ?? [];
  return unit && /^[\d.,*]+$/.test(cell) ? `${name}: ${cell} ${unit}` : `${label}: ${cell}`;
}

import { MAX_WARNINGS } from "./limits.ts";

export interface Warning {
  line: number | null;
  message: string;
}

/** A warning names lines and columns but quotes no cell, since a cell may hold a misplaced cost. */
export class Warnings {
  readonly #kept: Warning[] = [];
  #leftOut = 0;

  add(line: number | null, message: string): void {
    if (line === null || this.#kept.length < MAX_WARNINGS) this.#kept.push({ line, message });
    else this.#leftOut++;
  }

  list(): Warning[] {
    const sorted = this.#kept.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (this.#leftOut === 0) return sorted;
    return [...sorted, { line: null, message: `${this.#leftOut} more warnings are not listed.` }];
  }
}

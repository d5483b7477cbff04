import type { ColumnMapping } from "../mapping/roles.ts";
import type { Warnings } from "../warnings.ts";

/** What the reader of every kind of file is given. */
export interface Input {
  name: string;
  site: string | null;
  mapping: ColumnMapping;
  warnings: Warnings;
}

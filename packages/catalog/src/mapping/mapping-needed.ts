import { CatalogError } from "../catalog-error.ts";
import type { ColumnRole } from "./roles.ts";

export interface ProposedColumn {
  /** The column's key in a `ColumnMapping`. */
  column: string;
  role: ColumnRole;
  sample: string;
}

/** The file can be read once its owner confirms, or corrects, what each column holds. */
export class MappingNeeded extends CatalogError {
  override readonly code = "needs_mapping";
  readonly proposal: ProposedColumn[];

  constructor(message: string, proposal: ProposedColumn[]) {
    super("needs_mapping", message);
    this.proposal = proposal;
  }
}

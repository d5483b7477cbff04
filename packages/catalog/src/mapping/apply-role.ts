import { CatalogError } from "../catalog-error.ts";
import { knownFact } from "../formats/facts.ts";
import type { Fact } from "../formats/format.ts";
import { isTradeSecret } from "../formats/header.ts";
import { COLUMN_ROLES, type ColumnMapping, type ColumnRole, isFactRole, roleOf } from "./roles.ts";

/** The owner's choice for a column, if there is one and it may be followed. */
export function checkedRole(header: string, mapping: ColumnMapping): ColumnRole | undefined {
  const role = roleOf(header, mapping);
  if (role === undefined || role === "private") return role;
  if (!COLUMN_ROLES.includes(role)) {
    throw new CatalogError(
      "invalid_mapping",
      `"${role}" is not a role for the column "${header}"; use one of ${COLUMN_ROLES.join(", ")}.`,
    );
  }
  if (isTradeSecret(header)) {
    throw new CatalogError(
      "invalid_mapping",
      `"${header}" names a cost, margin, wholesale, supplier or sales figure, ` +
        'which is never shown to shoppers; map it to "private".',
    );
  }
  return role;
}

export function factOfRole(header: string, role: ColumnRole): Fact | undefined {
  if (!isFactRole(role)) return undefined;
  if (role === "spec") return { label: header, kind: undefined };
  const label = /^#\d+$/.test(header) ? role : header;
  return { label, kind: role, needsLabel: knownFact(header)?.needsLabel };
}

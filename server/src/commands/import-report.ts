import { isTradeSecret } from "@askshelf/catalog";
import type { CatalogChanges, ErrorDetail, ImportReport } from "@askshelf/protocol";
import { counted } from "./counted.ts";

const WARNINGS_SHOWN = 20;

export function describeChanges({ added, changed, removed, unchanged }: CatalogChanges): string {
  return `${added} added, ${changed} changed, ${removed} removed, ${unchanged} unchanged`;
}

export function describeReport(report: ImportReport): string {
  const { format, products, variants, unpublished, version, warnings, privateColumns } = report;
  const sizes = `${counted(products, "product")}, ${counted(variants, "variant")}`;
  const outcome = version ? `Stored as version ${version}` : "Dry run, nothing stored";
  const lines = [
    `${format}: ${sizes}, ${unpublished} unpublished.`,
    `${outcome}: ${describeChanges(report)}.`,
  ];
  if (privateColumns.length > 0) {
    lines.push(`Private columns, not stored: ${privateColumns.join(", ")}.`);
  }
  if (!privateColumns.every(isTradeSecret)) {
    lines.push('To show one that is no cost or sales figure, add --map "COLUMN=spec".');
  }
  for (const { line, message } of warnings.slice(0, WARNINGS_SHOWN)) {
    lines.push(`Warning${line ? `, line ${line}` : ""}: ${message}`);
  }
  if (warnings.length > WARNINGS_SHOWN) {
    lines.push(`${warnings.length - WARNINGS_SHOWN} more warnings; --json lists them all.`);
  }
  return lines.join("\n");
}

export function describeProposal({ message, proposal = [] }: ErrorDetail): string {
  const pairs = proposal.map(({ column, role }) => `${column}=${role}`);
  const width = Math.max(...pairs.map(({ length }) => length));
  const rows = proposal.map(
    ({ sample }, place) => `  ${pairs[place]?.padEnd(width)}  ${JSON.stringify(sample)}`,
  );
  return [message, "Proposed roles, each with a sample:", ...rows].join("\n");
}

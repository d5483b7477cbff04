import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { MAX_CATALOG_BYTES } from "@askshelf/catalog";
import type { Command } from "commander";
import { type ImportReport, importCatalog } from "../catalog/import-catalog.ts";
import { SetupError } from "../errors.ts";
import { getShop } from "../shops/shops.ts";
import { withServices } from "./with-services.ts";

const WARNINGS_SHOWN = 20;

interface ImportOptions {
  shop: string;
  dryRun?: boolean;
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import <file>")
    .description("make a file the shop's catalog")
    .requiredOption("--shop <shop>", "the shop's id")
    .option("--dry-run", "show the report and change nothing")
    .option("--json", "print the report as JSON")
    .action(runImport);
}

async function runImport(path: string, { shop, dryRun, json }: ImportOptions): Promise<void> {
  const file = { name: basename(path), bytes: await readCatalogFile(path) };
  await withServices(async ({ db }) => {
    const report = await importCatalog(db, await getShop(db, shop), file, { dryRun });
    console.log(json ? JSON.stringify(report) : describe(report));
  });
}

async function readCatalogFile(path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => null);
  if (!found) throw new SetupError(`There is no file ${path}.`);
  if (found.isDirectory()) throw new SetupError(`${path} is a folder; name a file in it.`);
  if (found.size > MAX_CATALOG_BYTES) {
    throw new SetupError(`${path} is larger than the 200 MB that a catalog can have.`);
  }
  return readFile(path);
}

function describe(report: ImportReport): string {
  const { version, warnings, privateColumns } = report;
  const lines = [
    `${report.format}: ${report.products} products, ${report.variants} variants, ` +
      `${report.unpublished} unpublished.`,
    `${version ? `Stored as version ${version}` : "Dry run, nothing stored"}: ` +
      `${report.added} added, ${report.changed} changed, ${report.removed} removed, ` +
      `${report.unchanged} unchanged.`,
  ];
  if (privateColumns.length > 0) lines.push(`Not stored: ${privateColumns.join(", ")}.`);
  for (const { line, message } of warnings.slice(0, WARNINGS_SHOWN)) {
    lines.push(`Warning${line ? `, line ${line}` : ""}: ${message}`);
  }
  if (warnings.length > WARNINGS_SHOWN) {
    lines.push(`${warnings.length - WARNINGS_SHOWN} more warnings; --json lists them all.`);
  }
  return lines.join("\n");
}

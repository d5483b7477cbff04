import { basename } from "node:path";
import { COLUMN_ROLES, type ColumnMapping, MAX_CATALOG_BYTES } from "@askshelf/catalog";
import { FeedSchedule, type ImportReport } from "@askshelf/protocol";
import cliProgress from "cli-progress";
import type { Command } from "commander";
import ms from "ms";
import { type CatalogFile, type ImportOptions, importCatalog } from "../catalog/import-catalog.ts";
import { Refusal, SetupError } from "../errors.ts";
import { setFeed } from "../feeds/feeds.ts";
import { readFeed } from "../feeds/read-feed.ts";
import { confirm } from "./confirm.ts";
import { describeProposal, describeReport } from "./import-report.ts";
import { isUrl, readLocalFile } from "./read-file.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";

interface Flags {
  dryRun?: boolean;
  json?: boolean;
  yes?: boolean;
  map?: ColumnMapping;
  acceptMapping?: boolean;
  every?: number;
}

export function addImportCommand(program: Command): void {
  addShopCommand(program, "import <file|url>", "make a file or feed the shop's catalog", runImport)
    .option("--dry-run", "show the report and change nothing")
    .option("--json", "print the report as JSON")
    .option("--yes", "go ahead even if most of the catalog is removed")
    .option("--map <column=role>", "give a column its role, for good; repeatable", addRole)
    .option("--accept-mapping", "take the proposed roles for columns that are not recognised")
    .option("--every <time>", "have the server read the URL again, such as every 6h", parseMinutes);
}

async function runImport(context: ShopContext, source: string, flags: Flags): Promise<void> {
  const { every: everyMinutes, dryRun } = flags;
  if (everyMinutes && !isUrl(source)) throw new SetupError("--every needs a URL, not a file.");
  const file = isUrl(source)
    ? await readFeed(source, "anywhere")
    : { name: basename(source), pages: [await readLocalFile(source, MAX_CATALOG_BYTES)] };

  const options = { dryRun, confirmed: flags.yes, columns: flags.map };
  const report = await importAsking(context, file, options, flags.acceptMapping);
  console.log(flags.json ? JSON.stringify(report) : describeReport(report));

  if (!everyMinutes || dryRun) return;
  await setFeed(
    context.db,
    context.shop.id,
    { url: source, everyMinutes },
    { trusted: true, readNow: false },
  );
  if (!flags.json) console.log(`The server reads it again every ${everyMinutes} min.`);
}

/** When the import stops for the owner's word, asks for it and tries again. */
async function importAsking(
  context: ShopContext,
  file: CatalogFile,
  options: ImportOptions,
  acceptMapping?: boolean,
): Promise<ImportReport> {
  try {
    return await importWithBar(context, file, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "needs_confirmation") {
      await confirm(error.message, "Remove them?", "If that is right, run it again with --yes.");
      return importAsking(context, file, { ...options, confirmed: true }, acceptMapping);
    }
    const proposed = Object.fromEntries(
      error.extra.proposal?.map(({ column, role }) => [column, role]) ?? [],
    );
    const columns = { ...proposed, ...options.columns } as ColumnMapping;
    // The owner's own roles already cover the proposal, so taking it would change nothing.
    if (Object.keys(columns).length === Object.keys(options.columns ?? {}).length) throw error;
    if (!acceptMapping) {
      const hint = 'Run it again with --accept-mapping, and correct any with --map "COLUMN=role".';
      await confirm(
        describeProposal(error.detail),
        'Use these roles? You can change any later with --map "COLUMN=role".',
        hint,
      );
    }
    return importAsking(context, file, { ...options, columns }, acceptMapping);
  }
}

async function importWithBar(
  { db, shop }: ShopContext,
  file: CatalogFile,
  options: ImportOptions,
): Promise<ImportReport> {
  const bar = new cliProgress.SingleBar(
    { format: "{bar} {percentage}% {stage}", clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  bar.start(1, 0, { stage: "reading" });
  const onProgress: ImportOptions["onProgress"] = ({ fraction, stage }) =>
    bar.update(fraction, { stage });
  return importCatalog(db, shop, file, { ...options, onProgress }).finally(() => bar.stop());
}

function addRole(text: string, earlier: ColumnMapping = {}): ColumnMapping {
  const [, column, name] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  const role = COLUMN_ROLES.find((role) => role.toLowerCase() === name?.trim().toLowerCase());
  if (column && role) return { ...earlier, [column.trim()]: role };
  throw new SetupError(
    `--map takes COLUMN=role, where the role is one of ${COLUMN_ROLES.join(", ")}.`,
  );
}

function parseMinutes(text: string): number {
  const minutes = FeedSchedule.shape.everyMinutes.safeParse(ms(text as ms.StringValue) / 60_000);
  if (minutes.success) return minutes.data;
  throw new SetupError("--every takes a time from 1m to 30d, such as 30m, 6h or 1d.");
}

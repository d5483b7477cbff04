import type { Command } from "commander";
import { backUp } from "../backup/back-up.ts";
import { restore } from "../backup/restore.ts";
import { readSettings } from "../settings/settings.ts";
import { counted } from "./counted.ts";

interface Options {
  overwrite?: boolean;
  alone?: boolean;
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup <file>")
    .description("write the whole database to one file, while serving or not")
    .option("--overwrite", "replace the file if it exists")
    .option("--alone", "refuse if a server is using the database, as it would go on writing")
    .action(writeBackup);
  program
    .command("restore <file>")
    .description("fill the database from a backup of either kind of database")
    .option("--overwrite", "replace all that the database holds")
    .action(restoreBackup);
}

async function writeBackup(file: string, { overwrite = false, alone }: Options): Promise<void> {
  // Stopped politely, it clears away what it has half written.
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());

  const { database } = readSettings(process.env);
  const { bytes, pauseMs } = await backUp(database, file, {
    overwrite,
    alone,
    signal: stop.signal,
  });
  console.log(`Wrote ${file} (${(bytes / 1e6).toFixed(2)} MB).`);
  if (pauseMs) console.log(`The running server waited ${(pauseMs / 1000).toFixed(1)} s for it.`);
}

async function restoreBackup(file: string, { overwrite = false }: Options): Promise<void> {
  const { database } = readSettings(process.env);
  const { takenAt, migrations } = await restore(database, file, { overwrite });
  console.log(`Restored the backup of ${takenAt}.`);
  if (migrations.length > 0) console.log(`Applied ${counted(migrations.length, "migration")}.`);
}

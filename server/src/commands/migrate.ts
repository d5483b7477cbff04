import type { Command } from "commander";
import { migrate } from "../database/migrate.ts";
import { openDatabase } from "../database/open-database.ts";
import { readSettings } from "../settings/settings.ts";

export function addMigrateCommand(program: Command): void {
  program
    .command("migrate")
    .description("bring the database's tables up to date, as serving would, and exit")
    .action(async () => {
      const db = await openDatabase(readSettings(process.env).database, async (db) => {
        for (const name of await migrate(db)) console.log(`Applied ${name}.`);
      });
      await db.close();
      console.log("The database is up to date.");
    });
}

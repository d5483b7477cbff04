import { openDatabase } from "../database/open-database.ts";
import { createServices, type Services } from "../services.ts";
import { readSettings, type Settings } from "../settings/settings.ts";

/** Opens the database for one command, beside a running server or without one. */
export async function withServices(
  work: (services: Services) => Promise<void>,
  overrides: Partial<Settings> = {},
): Promise<void> {
  const settings = { ...readSettings(process.env), ...overrides };
  const db = await openDatabase(settings.database);
  let services: Services | undefined;
  try {
    services = createServices(settings, db);
    await work(services);
  } finally {
    await services?.ledger.finished();
    await db.close();
  }
}

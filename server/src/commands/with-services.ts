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
  try {
    await work(createServices(settings, db));
  } finally {
    await db.close();
  }
}

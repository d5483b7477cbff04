import { buildApp } from "../app.ts";
import type { Database } from "../database/database.ts";
import { createServices } from "../services.ts";
import { readSettings } from "../settings/settings.ts";

const refuse = (): Promise<never> => Promise.reject(new Error("Describing needs no database."));
const NO_DATABASE = new Proxy({}, { get: () => refuse }) as Database;

/** What a server at `url` gives at `/openapi.json`. No setting changes anything else in it. */
export async function openApiDocument(url: string | undefined): Promise<object> {
  const api = await buildApp(
    createServices(readSettings({ ASKSHELF_PUBLIC_URL: url }), NO_DATABASE),
  );
  await api.ready();
  const document = api.swagger();
  await api.close();
  return document;
}

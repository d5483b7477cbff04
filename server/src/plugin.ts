import type { FastifyInstance } from "fastify";
import type { Extensions } from "./extensions/extensions.ts";
import { mountAskshelf } from "./mount/mount.ts";
import { readSettings } from "./settings/settings.ts";

export interface AskshelfOptions extends Extensions {
  /** By their names in the environment, over which they win. An empty text unsets one. */
  settings?: { [name in "DATABASE_URL" | `ASKSHELF_${string}`]?: string | number };
}

/** The whole server as a Fastify plugin: `await app.register(askshelf, { prefix: "/adviser" })`. */
export async function askshelf(app: FastifyInstance, options: AskshelfOptions): Promise<void> {
  const variables = { ...process.env };
  for (const [name, value] of Object.entries(options.settings ?? {})) {
    if (value !== undefined) variables[name] = String(value);
  }
  await mountAskshelf(app, readSettings(variables), { extensions: options });
}

import { untilAborted } from "@askshelf/agent";
import { z } from "zod";
import { sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import { LIVING_INSTANCES } from "../instance/instance.ts";
import type { Services } from "../services.ts";

const PATIENCE_MS = 3000;
const Ok = z.object({ ok: z.boolean() });

export function healthRoutes(api: Api, { db, instance }: Services): void {
  let probe: Promise<{ listening: boolean }[]> | undefined;

  async function checkReady(): Promise<{ ok: true }> {
    // Shared, so that probes do not pile up on a database that hangs.
    // The connection that holds this instance's lock is the one that listens.
    probe ??= db
      .query<{ listening: boolean }>(sql`select ${instance.id} in ${LIVING_INSTANCES} as listening`)
      .finally(() => {
        probe = undefined;
      });
    const [row] = await untilAborted(probe, AbortSignal.timeout(PATIENCE_MS)).catch(() => []);
    if (row?.listening) return { ok: true };
    const fault = row ? "The server is not hearing of changes." : "The database does not answer.";
    throw new Refusal("unavailable", fault, { retryAfterSeconds: 2 });
  }

  const options = (summary: string) =>
    ({ config: { access: "open" }, schema: { summary, response: { 200: Ok } } }) as const;
  api.get("/livez", options("Whether the process answers"), async () => ({ ok: true }));
  api.get("/readyz", options("Whether the server can take requests"), checkReady);
  api.get("/healthz", options("The same as /readyz"), checkReady);
}

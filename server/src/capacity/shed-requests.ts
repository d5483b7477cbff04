import type { Database } from "../database/database.ts";
import type { Api } from "../http/api.ts";
import { letAnyPageRead } from "../http/origins.ts";
import { tooBusy } from "./capacity.ts";

export const MOST_WAITING = 3000;

/**
 * Bounds the database's queue at the door, so that work already begun can finish. It must come
 * before any hook that queries, and so knows neither the shop nor whether the origin is allowed.
 */
export function shedRequests(api: Api, db: Pick<Database, "backlog">): void {
  api.addHook("onRequest", async (request, reply) => {
    if (db.backlog().count < MOST_WAITING || !request.url.startsWith("/v1/")) return;
    letAnyPageRead(reply);
    throw tooBusy();
  });
}

import { ApiKey, NewApiKey } from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { addKey, listKeys, revokeKey } from "./keys.ts";

const config = { access: "owner" } as const;

/** Under `/v1/staff/shops/:shop`. */
export function keyRoutes(api: Api, { db }: Services): void {
  api.get(
    "/keys",
    {
      config,
      schema: {
        summary: "List the API keys, without their tokens",
        response: { 200: z.object({ keys: z.array(ApiKey) }) },
      },
    },
    async (request) => {
      const keys = await listKeys(db, shopOf(request).id);
      return { keys: keys.map((key) => ({ ...key, createdAt: key.createdAt.toISOString() })) };
    },
  );

  api.post(
    "/keys",
    {
      config,
      schema: {
        summary: "Add a key, and show its token this once",
        body: NewApiKey,
        response: { 200: z.object({ id: z.string(), token: z.string() }) },
      },
    },
    (request) => {
      const { kind, shop } = actorOf(request);
      // Else revoking a leaked key would not end the leak.
      if (kind === "key") {
        throw new Refusal("forbidden", "A key cannot make keys; sign in as a user.");
      }
      return addKey(db, shop.id, request.body.name, request.body.role);
    },
  );

  api.delete(
    "/keys/:id",
    {
      config,
      schema: { summary: "End a key at once", params: z.object({ id: z.string().regex(/^\w+$/) }) },
    },
    async (request) => {
      if (await revokeKey(db, shopOf(request).id, request.params.id)) return {};
      throw new Refusal("not_found", "The shop has no such key.");
    },
  );
}

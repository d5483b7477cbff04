import { IdentitySecret } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { ShopParams } from "../shops/require-shop.ts";
import { addSecret, listSecrets, retireSecret } from "./identity-secrets.ts";

export function secretRoutes(api: Api, { db }: Services): void {
  api.get(
    "/identity-secrets",
    {
      config: { access: "owner" },
      schema: {
        summary: "List the secrets that sign identities, without their values",
        response: { 200: z.object({ secrets: z.array(IdentitySecret) }) },
      },
    },
    async (request) => ({ secrets: await listSecrets(db, shopOf(request).id) }),
  );

  api.post(
    "/identity-secrets",
    {
      config: { access: "owner" },
      schema: {
        summary: "Add a secret beside the others, and show it this once",
        response: { 200: z.object({ id: z.string(), secret: z.string() }) },
      },
    },
    (request) => addSecret(db, shopOf(request).id),
  );

  api.delete(
    "/identity-secrets/:id",
    {
      config: { access: "owner" },
      schema: {
        summary: "Retire a secret, and end the tokens that it vouched for",
        params: ShopParams.extend({ id: z.string().regex(/^\w+$/) }),
      },
    },
    async (request) => {
      await retireSecret(db, shopOf(request).id, request.params.id);
      return {};
    },
  );
}

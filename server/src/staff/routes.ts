import { AuditEntry, Credentials, StaffProfile } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf, userOf } from "../access/caller.ts";
import { type Api, bearerToken } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import type { Services } from "../services.ts";
import { mayAddShops } from "../shops/owned-shops.ts";
import { audit, listAuditEntries } from "./audit.ts";
import { endSession, findSession, startSession } from "./sessions.ts";

export function staffRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.post(
    "/v1/staff/login",
    {
      config: { access: "open" },
      schema: {
        summary: "Sign in as staff, for 12 hours",
        body: Credentials,
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async (request, reply) => {
      const token = await startSession(services, { ...request.body, address: addressOf(request) });
      const user = await findSession(db, token);
      if (user) {
        await audit(
          db,
          reply,
          user,
          user.shops.map(({ id }) => id),
        );
      }
      return { token };
    },
  );

  api.post(
    "/v1/staff/logout",
    { config: { access: "user" }, schema: { summary: "End this session" } },
    async (request) => {
      await endSession(db, bearerToken(request) ?? "");
      return {};
    },
  );

  api.get(
    "/v1/staff/me",
    {
      config: { access: "user" },
      schema: { summary: "The user, and their role in each shop", response: { 200: StaffProfile } },
    },
    async (request) => {
      const { id, name, displayName, shops } = userOf(request);
      const user = { id, username: name, displayName };
      return { user, shops, mayAddShops: await mayAddShops(db, id) };
    },
  );

  api.get(
    "/v1/staff/shops/:shop/audit",
    {
      config: { access: "owner" },
      schema: {
        summary: "What staff have changed, newest first",
        querystring: z.object({
          before: z.coerce.number().int().optional(),
          limit: z.coerce.number().int().min(1).max(500).default(100),
        }),
        response: { 200: z.object({ entries: z.array(AuditEntry) }) },
      },
    },
    async (request) => ({ entries: await listAuditEntries(db, shopOf(request).id, request.query) }),
  );
}

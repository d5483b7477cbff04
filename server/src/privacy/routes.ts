import { Readable } from "node:stream";
import { Profile, Retention, ShopperData } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf, visitorOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { DAMAGED, removeFact } from "../profiles/change-profile.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import type { Services } from "../services.ts";
import { eraseShopper } from "./erase-shopper.ts";
import { exportShopper } from "./export-shopper.ts";
import { getKeepDays, setKeepDays } from "./retention.ts";

export function privacyRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  const profileOf = async (visitorId: string): Promise<Profile> => {
    const { facts, isDamaged } = await currentProfile(services, visitorId);
    if (isDamaged) throw DAMAGED;
    return { facts };
  };

  api.get(
    "/v1/me/profile",
    {
      config: { access: "shopper" },
      schema: {
        summary: "What is remembered of the shopper",
        response: { 200: Profile },
      },
    },
    (request) => profileOf(visitorOf(request).id),
  );

  api.delete(
    "/v1/me/profile/:factId",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Remove a fact, and get what is left",
        params: z.object({ factId: z.string() }),
        response: { 200: Profile },
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      await removeFact(db, visitor.id, request.params.factId);
      return profileOf(visitor.id);
    },
  );

  api.get(
    "/v1/me/export",
    {
      config: { access: "shopper" },
      schema: {
        summary: "All that is stored about the shopper",
        response: { 200: ShopperData },
      },
    },
    async (request, reply) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      reply.type("application/json; charset=utf-8");
      return reply.send(Readable.from(exportShopper(db, visitor)) as never);
    },
  );

  api.delete(
    "/v1/me",
    {
      config: { access: "shopper" },
      schema: { summary: "Erase the shopper, and end their tokens" },
    },
    async (request) => {
      await eraseShopper(services, visitorOf(request).id);
      return {};
    },
  );

  api.get(
    "/v1/staff/shops/:shop/retention",
    {
      config: { access: "owner" },
      schema: { summary: "How long conversations are kept", response: { 200: Retention } },
    },
    async (request) => ({ days: await getKeepDays(db, shopOf(request).id) }),
  );

  api.put(
    "/v1/staff/shops/:shop/retention",
    {
      config: { access: "owner" },
      schema: {
        summary: "Set how long conversations are kept. Older ones are deleted at once",
        body: Retention,
        response: { 200: Retention },
      },
    },
    async (request) => {
      await setKeepDays(db, shopOf(request).id, request.body.days);
      return request.body;
    },
  );
}

import { Readable } from "node:stream";
import { ShopperData, ShopperDetails, ShopperPage, type ShopperRow } from "@askshelf/protocol";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import { PageQuery } from "../database/paging.ts";
import type { Api } from "../http/api.ts";
import { eraseShopper } from "../privacy/erase-shopper.ts";
import { exportShopper } from "../privacy/export-shopper.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import type { Services } from "../services.ts";
import { getShopper, listShoppers } from "./shopper-rows.ts";

const params = z.object({ shop: z.string(), id: z.string() });

/** Under `/v1/staff/shops/:shop`. */
export function shopperRoutes(api: Api, services: Services): void {
  const { db } = services;
  const shopperOf = (request: FastifyRequest & { params: { id: string } }): Promise<ShopperRow> =>
    getShopper(db, shopOf(request).id, request.params.id);

  api.get(
    "/shoppers",
    {
      config: { access: "operator" },
      schema: {
        summary: "List and search the shop's shoppers",
        querystring: PageQuery.extend({
          q: z.string().trim().max(200).optional(),
          signedIn: z.stringbool().optional(),
        }),
        response: { 200: ShopperPage },
      },
    },
    (request) => listShoppers(db, shopOf(request).id, request.query),
  );

  api.get(
    "/shoppers/:id",
    {
      config: { access: "operator" },
      schema: {
        summary: "A shopper, with what is remembered of them",
        params,
        response: { 200: ShopperDetails },
      },
    },
    async (request) => {
      const shopper = await shopperOf(request);
      const { facts, isDamaged } = await currentProfile(services, shopper.id);
      return { ...shopper, profile: isDamaged ? null : { facts } };
    },
  );

  api.get(
    "/shoppers/:id/export",
    {
      config: { access: "owner", audited: true },
      schema: {
        summary: "All that is stored about a shopper",
        params,
        response: { 200: ShopperData },
      },
    },
    async (request, reply) => {
      const { id, identity } = await shopperOf(request);
      const data = exportShopper(db, { id, identity, shop: shopOf(request) });
      return reply.type("application/json; charset=utf-8").send(Readable.from(data) as never);
    },
  );

  api.delete(
    "/shoppers/:id",
    {
      config: { access: "owner" },
      schema: { summary: "Erase a shopper, and end their tokens", params },
    },
    async (request) => {
      await eraseShopper(services, (await shopperOf(request)).id);
      return {};
    },
  );
}

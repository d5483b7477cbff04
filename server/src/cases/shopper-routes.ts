import { Firing, Locale, ShopperCase } from "@askshelf/protocol";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import { sql } from "../database/database.ts";
import type { Api } from "../http/api.ts";
import { isUuid } from "../is-uuid.ts";
import type { Services } from "../services.ts";
import { fireTrigger } from "./fire-trigger.ts";
import { presentToShopper } from "./shopper-cases.ts";
import { NO_CASE, ofVisitor, readCases, type StoredCase } from "./stored-case.ts";

const MOST_LISTED = 20;

const config = { access: "shopper" } as const;
const querystring = z.object({ locale: Locale.optional() });
const aboutOne = {
  params: z.object({ id: z.string() }),
  querystring,
  response: { 200: ShopperCase },
};

export function shopperCaseRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  /** Anyone else's gets the same answer as one that does not exist. */
  async function ownCase(request: FastifyRequest, id: string): Promise<StoredCase> {
    const which = sql`c.id = ${id} and ${ofVisitor(visitorOf(request).id)}`;
    const [stored] = isUuid(id) ? await readCases(db, which) : [];
    if (!stored) throw NO_CASE;
    return stored;
  }

  api.get(
    "/v1/cases",
    {
      config,
      schema: {
        summary: "The shopper's newest cases",
        querystring,
        response: { 200: z.object({ cases: z.array(ShopperCase) }) },
      },
    },
    async (request) => {
      const cases = [];
      for (const stored of await readCases(db, ofVisitor(visitorOf(request).id), MOST_LISTED)) {
        cases.push(await presentToShopper(services, stored, request.query.locale));
      }
      return { cases };
    },
  );

  api.get(
    "/v1/cases/:id",
    { config, schema: { ...aboutOne, summary: "A case's status" } },
    async (request) =>
      presentToShopper(services, await ownCase(request, request.params.id), request.query.locale),
  );

  api.post(
    "/v1/cases/:id/triggers",
    { config, schema: { ...aboutOne, summary: "Press one of a case's buttons", body: Firing } },
    async (request) => {
      const stored = await ownCase(request, request.params.id);
      await limiter.count(db, { actionsPerVisitor: visitorOf(request).id });
      await fireTrigger(services, stored, request.body, { by: "shopper" });
      return presentToShopper(services, await ownCase(request, stored.id), request.query.locale);
    },
  );
}

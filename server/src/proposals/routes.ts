import { localeOfTag } from "@askshelf/agent";
import { Decision, Proposal } from "@askshelf/protocol";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { shopTools } from "../shop-tools/call-tool.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { decide, getProposal } from "./decide.ts";
import { type ProposalRow, toProposal } from "./proposal-rows.ts";

const config = { access: "shopper" } as const;
const shapes = {
  params: z.object({ id: z.string() }),
  querystring: z.object({ locale: z.string().max(50).optional() }),
  response: { 200: Proposal },
};

export function proposalRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  async function present(row: ProposalRow, visitor: Visitor, tag?: string): Promise<Proposal> {
    const { shop } = visitor;
    return toProposal(
      row,
      visitor,
      await shopTools(services, shop),
      localeOfTag(tag) ?? shop.locale,
    );
  }

  api.get(
    "/v1/proposals/:id",
    { config, schema: { summary: "A change that the shopper was asked to confirm", ...shapes } },
    async (request) => {
      const visitor = visitorOf(request);
      const row = await getProposal(db, visitor, request.params.id);
      return present(row, visitor, request.query.locale);
    },
  );

  api.post(
    "/v1/proposals/:id",
    {
      config,
      schema: {
        summary: "Confirm or decline a change; answers when its call has ended",
        body: Decision,
        ...shapes,
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      const row = await decide(services, visitor, request.params.id, request.body.confirm);
      return present(row, visitor, request.query.locale);
    },
  );
}

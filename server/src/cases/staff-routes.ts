import { randomUUID } from "node:crypto";
import { CaseDetails, CaseFilters, CasePage, NewCase, StaffFiring } from "@askshelf/protocol";
import { z } from "zod";
import { type Actor, actorOf } from "../access/caller.ts";
import { type Queryable, sql } from "../database/database.ts";
import { PageQuery } from "../database/paging.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { NO_MEMBER } from "../staff/team.ts";
import type { Cause } from "../workflows/machine.ts";
import { changeCase } from "./change-case.ts";
import { fireTrigger } from "./fire-trigger.ts";
import { openCase } from "./open-case.ts";
import { getCase, listCases } from "./staff-cases.ts";

const config = { access: "support" } as const;
const aboutOne = { params: z.object({ id: z.guid() }), response: { 200: CaseDetails } };

/** A user goes by the name that they have as an assignee. A key's display name is its shop's. */
function causeOf({ kind, name, displayName }: Actor): Cause {
  return { by: "staff", author: kind === "user" ? displayName : name };
}

export function staffCaseRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/staff/shops/:shop/cases",
    {
      config,
      schema: {
        summary: "The shop's cases, newest first",
        querystring: CaseFilters.extend(PageQuery.shape),
        response: { 200: CasePage },
      },
    },
    (request) => listCases(services.db, actorOf(request), request.query),
  );

  api.post(
    "/v1/staff/conversations/:id/cases",
    {
      config,
      schema: {
        ...aboutOne,
        summary: "Open a case, or join the shopper's open one",
        body: NewCase,
      },
    },
    async (request) => {
      const actor = actorOf(request);
      const { id, ...given } = request.body;
      const opened = await openCase(services, {
        ...given,
        shopId: actor.shop.id,
        conversationId: request.params.id,
        key: `staff ${id}`,
        cause: causeOf(actor),
        text: await lastWordsIn(services.db, request.params.id),
      });
      return getCase(services, actor.shop.id, opened.id);
    },
  );

  api.get(
    "/v1/staff/cases/:id",
    { config, schema: { ...aboutOne, summary: "A case with its history" } },
    (request) => getCase(services, actorOf(request).shop.id, request.params.id),
  );

  api.post(
    "/v1/staff/cases/:id/triggers",
    { config, schema: { ...aboutOne, summary: "Fire a trigger", body: StaffFiring } },
    async (request) => {
      const actor = actorOf(request);
      const which = { shopId: actor.shop.id, id: request.params.id };
      await fireTrigger(services, which, request.body, causeOf(actor));
      return getCase(services, which.shopId, which.id);
    },
  );

  api.put(
    "/v1/staff/cases/:id/assignee",
    {
      config,
      schema: {
        ...aboutOne,
        summary: "Give a case to a colleague, or back to its team's queue",
        body: z.object({ userId: z.guid().nullable() }),
      },
    },
    async (request) => {
      const actor = actorOf(request);
      const { userId } = request.body;
      const which = { shopId: actor.shop.id, id: request.params.id };
      await changeCase(services, which, {
        key: randomUUID(),
        apply(machine, { stored, staff }) {
          const member = staff.find(({ id }) => id === userId);
          if (userId && !member) throw NO_MEMBER;
          if (stored.assigneeId !== userId) machine.assignTo(member, causeOf(actor));
        },
      });
      return getCase(services, which.shopId, which.id);
    },
  );
}

async function lastWordsIn(db: Queryable, conversationId: string): Promise<string> {
  const [message] = await db.query<{ text: string }>(sql`
    select text from messages
    where conversation_id = ${conversationId} and role = 'shopper'
    order by position desc
    limit 1`);
  return message?.text ?? "";
}

import {
  Locale,
  Publication,
  Registry,
  Rehearsal,
  RehearsalResult,
  WorkflowCheck,
  WorkflowDetails,
  WorkflowSource,
  WorkflowSummary,
} from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { listTeam } from "../staff/team.ts";
import { ENGINE_TRIGGERS } from "./definition.ts";
import { readWorkflow, requireWorkflow } from "./read-workflow.ts";
import { describeEntry } from "./registry.ts";
import { rehearse } from "./rehearse.ts";
import { namesFor } from "./shop-names.ts";
import { getWorkflow, listWorkflows, publishWorkflow, switchWorkflow } from "./versions.ts";

const config = { access: "operator" } as const;
/** A file of Chinese text takes three bytes a character. */
const bodyLimit = 250_000;
const changesNothing = { config: { ...config, audited: false }, bodyLimit };
const InLanguage = z.object({ locale: Locale.default("en") });
const aboutOne = {
  params: z.object({ shop: z.string(), name: z.string() }),
  response: { 200: WorkflowDetails },
};

export function workflowRoutes(api: Api, services: Services): void {
  const { db, registry } = services;

  api.get(
    "/registry",
    {
      config,
      schema: { summary: "What the shop's workflows may name", response: { 200: Registry } },
    },
    async (request) => {
      const shop = shopOf(request);
      const { conditions, actions, tools, teams } = await namesFor(services, shop);
      return {
        conditions: conditions.map(describeEntry),
        actions: actions.map(describeEntry),
        triggers: Object.entries(ENGINE_TRIGGERS).map(([name, title]) => ({ name, title })),
        tools: tools.map(({ name }) => name),
        teams,
      };
    },
  );

  api.get(
    "/workflows",
    {
      config: { access: "support" },
      schema: {
        summary: "The shop's workflows",
        response: { 200: z.object({ workflows: z.array(WorkflowSummary) }) },
      },
    },
    async (request) => ({ workflows: await listWorkflows(db, shopOf(request).id) }),
  );

  api.post(
    "/workflows",
    {
      config,
      bodyLimit,
      schema: {
        summary: "Publish a version of the workflow that the file names",
        querystring: InLanguage,
        body: Publication,
        response: { 200: WorkflowDetails },
      },
    },
    async (request) => {
      const { shop, name: author } = actorOf(request);
      const names = await namesFor(services, shop);
      const definition = requireWorkflow(request.body.yaml, names, request.query.locale);
      await publishWorkflow(db, shop.id, { ...request.body, definition, author });
      return getWorkflow(db, shop.id, definition.name);
    },
  );

  api.get(
    "/workflows/:name",
    {
      config,
      schema: {
        ...aboutOne,
        summary: "A workflow's file, versions and live cases",
        querystring: z.object({ version: z.coerce.number().int().min(1).max(1e9).optional() }),
      },
    },
    (request) => getWorkflow(db, shopOf(request).id, request.params.name, request.query.version),
  );

  api.patch(
    "/workflows/:name",
    {
      config,
      schema: {
        ...aboutOne,
        summary: "Switch a workflow on or off for new cases",
        body: z.object({ enabled: z.boolean() }),
      },
    },
    async (request) => {
      const { id } = shopOf(request);
      await switchWorkflow(db, id, request.params.name, request.body.enabled);
      return getWorkflow(db, id, request.params.name);
    },
  );

  api.post(
    "/workflow-checks",
    {
      ...changesNothing,
      schema: {
        summary: "Read a workflow file and list its faults, storing nothing",
        querystring: InLanguage,
        body: WorkflowSource,
        response: { 200: WorkflowCheck },
      },
    },
    async (request) => {
      const names = await namesFor(services, shopOf(request));
      return readWorkflow(request.body.yaml, names, request.query.locale);
    },
  );

  api.post(
    "/rehearsals",
    {
      ...changesNothing,
      schema: {
        summary: "Step a pretend case through a workflow file",
        body: Rehearsal,
        response: { 200: RehearsalResult },
      },
    },
    async (request) => {
      const shop = shopOf(request);
      const workflow = requireWorkflow(request.body.yaml, await namesFor(services, shop));
      const staff = await listTeam(db, shop.id);
      return rehearse(workflow, request.body, { registry, staff, shopId: shop.id });
    },
  );
}

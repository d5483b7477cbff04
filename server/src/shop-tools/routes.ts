import { SavedTool, ToolContract, ToolName, ToolTrial, TrialOutcome } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { toolsAsOpenApi } from "./openapi.ts";
import { saveTool } from "./save-tool.ts";
import { listContracts, removeTool, rotateSecret } from "./tool-rows.ts";
import { tryTool } from "./try-tool.ts";

const config = { access: "owner" } as const;
const params = z.object({ name: ToolName });

/** Under `/v1/staff/shops/:shop`. */
export function toolRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/tools",
    {
      config,
      schema: {
        summary: "List the contracts of the shop's own tools",
        response: { 200: z.object({ tools: z.array(ToolContract) }) },
      },
    },
    async (request) => ({ tools: await listContracts(db, shopOf(request).id) }),
  );

  api.get(
    "/tools/openapi",
    {
      config,
      schema: {
        summary: "The requests that the shop's tools must serve, as OpenAPI 3.1",
        response: { 200: z.record(z.string(), z.unknown()) },
      },
    },
    async (request) => toolsAsOpenApi(shopOf(request), await listContracts(db, shopOf(request).id)),
  );

  api.post(
    "/tools",
    {
      config,
      schema: {
        summary: "Add a tool, and show its secret this once",
        body: ToolContract,
        response: { 200: SavedTool },
      },
    },
    (request) => saveTool(services, shopOf(request).id, request.body),
  );

  api.put(
    "/tools/:name",
    {
      config,
      schema: {
        summary: "Add a tool or replace its contract, which voids its open proposals",
        params,
        body: ToolContract.omit({ name: true }),
        response: { 200: SavedTool },
      },
    },
    (request) => {
      const contract = { ...request.body, name: request.params.name };
      return saveTool(services, shopOf(request).id, contract, { replace: true });
    },
  );

  api.post(
    "/tools/:name/secret",
    {
      config,
      schema: {
        summary: "Make a new secret; the old one signs too for a day",
        params,
        response: { 200: z.object({ secret: z.string() }) },
      },
    },
    async (request) => ({
      secret: await rotateSecret(db, shopOf(request).id, request.params.name),
    }),
  );

  api.post(
    "/tools/:name/try",
    {
      config,
      schema: {
        summary: "Call a tool once, for real, as any customer",
        params,
        body: ToolTrial,
        response: { 200: TrialOutcome },
      },
    },
    (request) => tryTool(services, shopOf(request), request.params.name, request.body),
  );

  api.delete(
    "/tools/:name",
    { config, schema: { summary: "Remove a tool", params } },
    async (request) => {
      await removeTool(db, shopOf(request).id, request.params.name);
      return {};
    },
  );
}

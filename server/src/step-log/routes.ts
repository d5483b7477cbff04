import { ModelCall, Timeline, TurnSummary } from "@askshelf/protocol";
import { z } from "zod";
import { shopOf } from "../access/caller.ts";
import { Refusal } from "../errors.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { readInputs } from "./full-inputs.ts";
import { readTimeline } from "./timeline.ts";
import { listTurns } from "./turn-summary.ts";

const config = { access: "operator" } as const;
const params = z.object({ id: z.guid() });

export function stepLogRoutes(api: Api, { db }: Services): void {
  api.get(
    "/v1/staff/conversations/:id/turns",
    {
      config,
      schema: {
        summary: "A conversation's turns, with their scores and reviews",
        params,
        response: { 200: z.object({ turns: z.array(TurnSummary) }) },
      },
    },
    async (request) => ({ turns: await listTurns(db, shopOf(request).id, request.params.id) }),
  );

  api.get(
    "/v1/staff/turns/:id",
    { config, schema: { summary: "A turn's timeline", params, response: { 200: Timeline } } },
    (request) => readTimeline(db, shopOf(request).id, request.params.id),
  );

  api.get(
    "/v1/staff/turns/:id/calls/:call",
    {
      config,
      schema: {
        summary: "All that a model was sent in one call, and what it wrote",
        params: params.extend({ call: z.coerce.number().int().min(1) }),
        response: { 200: ModelCall },
      },
    },
    async (request) => {
      const { id, call } = request.params;
      const found = (await readInputs(db, shopOf(request).id, id))[call - 1];
      if (found) return found;
      throw new Refusal("not_found", "The turn has no such call, or its full inputs have expired.");
    },
  );
}

import { Guide, GuideState, Replay, Rule } from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { discardDraft, draftGuide, editDraft } from "./drafts.ts";
import { getGuide, getGuideState } from "./present-guide.ts";
import { publishGuide, rollBackGuide } from "./publishing.ts";
import { endReplay, getReplay } from "./replay-rows.ts";
import { startReplay } from "./replays.ts";

const REPLAY_TOKENS = 500_000;

const config = { access: "operator" } as const;
const params = z.object({ id: z.string() });
const response = { 200: Guide };

/** The third stage of teaching: drafting, replaying and publishing the guide. */
export function guideRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/v1/staff/shops/:shop/guide",
    {
      config,
      schema: {
        summary: "The published guide, its drafts and versions",
        response: { 200: GuideState },
      },
    },
    (request) => getGuideState(services, shopOf(request)),
  );

  api.post(
    "/v1/staff/shops/:shop/guide/drafts",
    { config, schema: { summary: "Fold the new samples into a draft", response } },
    async (request) => getGuide(services, await draftGuide(services, actorOf(request))),
  );

  api.post(
    "/v1/staff/shops/:shop/guide/rollback",
    {
      config,
      schema: {
        summary: "Publish an earlier version again: by default the last before this one",
        body: z.object({ version: z.int32().min(0).optional() }).nullish(),
        response,
      },
    },
    async (request) =>
      getGuide(services, await rollBackGuide(services, actorOf(request), request.body?.version)),
  );

  api.get(
    "/v1/staff/guides/:id",
    { config, schema: { summary: "Read a draft or a version", params, response } },
    (request) => getGuide(services, request.params.id),
  );

  api.put(
    "/v1/staff/guides/:id",
    {
      config,
      schema: {
        summary: "Replace a draft's rules",
        params,
        body: z.object({ rules: z.array(Rule.partial({ id: true })).max(500) }),
        response,
      },
    },
    async (request) => {
      await editDraft(db, request.params.id, request.body.rules);
      return getGuide(services, request.params.id);
    },
  );

  api.delete(
    "/v1/staff/guides/:id",
    { config, schema: { summary: "Discard a draft", params } },
    async (request) => {
      await discardDraft(db, request.params.id);
      return {};
    },
  );

  api.post(
    "/v1/staff/guides/:id/publish",
    { config, schema: { summary: "Put a draft in the system prompt", params, response } },
    async (request) => {
      await publishGuide(services, shopOf(request).id, request.params.id);
      return getGuide(services, request.params.id);
    },
  );

  api.post(
    "/v1/staff/guides/:id/replays",
    {
      config,
      schema: {
        summary: "Start replaying the samples under the old guide and this one",
        params,
        body: z.object({ maxTokens: z.int32().min(1).optional() }).nullish(),
        response: { 200: Replay },
      },
    },
    async (request) => {
      const maxTokens = request.body?.maxTokens ?? REPLAY_TOKENS;
      return getReplay(
        db,
        await startReplay(services, shopOf(request), request.params.id, maxTokens),
      );
    },
  );

  api.get(
    "/v1/staff/replays/:id",
    {
      config,
      schema: {
        summary: "A replay's progress, cost and results",
        params,
        response: { 200: Replay },
      },
    },
    (request) => getReplay(db, request.params.id),
  );

  api.post(
    "/v1/staff/replays/:id/stop",
    { config, schema: { summary: "Stop a replay", params, response: { 200: Replay } } },
    async (request) => {
      await endReplay(db, request.params.id, "stopped");
      return getReplay(db, request.params.id);
    },
  );
}

import { Dismissal, ReviewPage, ReviewReason, ReviewView, TurnSummary } from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import { PageQuery } from "../database/paging.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { getTurn } from "../step-log/turn-summary.ts";
import { dismissAll, flagTurn, setReviewState } from "./change-reviews.ts";
import { listReviews } from "./list-reviews.ts";

const config = { access: "operator" } as const;
const aboutTurn = { params: z.object({ id: z.guid() }), response: { 200: TurnSummary } };

export function reviewRoutes(api: Api, { db }: Services): void {
  api.get(
    "/v1/staff/shops/:shop/reviews",
    {
      config,
      schema: {
        summary: "The alerts, the review queue, or what has left them",
        querystring: PageQuery.extend({
          view: ReviewView.default("queue"),
          reason: ReviewReason.optional(),
          limit: z.coerce.number().int().min(1).max(100).default(25),
        }),
        response: { 200: ReviewPage },
      },
    },
    (request) => listReviews(db, shopOf(request).id, request.query),
  );

  api.post(
    "/v1/staff/shops/:shop/reviews/dismiss",
    {
      config,
      schema: {
        summary: "Dismiss all that a filter lists",
        body: Dismissal,
        response: { 200: z.object({ dismissed: z.number() }) },
      },
    },
    async (request) => ({ dismissed: await dismissAll(db, actorOf(request), request.body) }),
  );

  api.put(
    "/v1/staff/turns/:id/review",
    {
      config,
      schema: {
        ...aboutTurn,
        summary: "Dismiss a turn from review, or put it back",
        body: z.object({ state: z.enum(["open", "dismissed"]) }),
      },
    },
    async (request) => {
      await setReviewState(db, actorOf(request), request.params.id, request.body.state);
      return getTurn(db, shopOf(request).id, request.params.id);
    },
  );

  api.post(
    "/v1/staff/turns/:id/flag",
    {
      config,
      schema: {
        ...aboutTurn,
        summary: "Put a turn in the review queue, which keeps its full inputs",
        body: z.object({ note: z.string().trim().max(500).optional() }),
      },
    },
    async (request) => {
      await flagTurn(db, request.params.id, request.body.note);
      return getTurn(db, shopOf(request).id, request.params.id);
    },
  );
}

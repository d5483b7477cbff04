import { Message, Rating } from "@askshelf/protocol";
import { z } from "zod";
import { type Api, NEEDS_TOKEN } from "../http/api.ts";
import type { Services } from "../services.ts";
import { requireVisitor } from "../visitors/require-visitor.ts";
import { getConversation } from "./conversations.ts";
import { rateMessage } from "./messages.ts";
import { ConversationParams } from "./routes.ts";

export function feedbackRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  api.put(
    "/v1/conversations/:id/messages/:messageId/rating",
    {
      schema: {
        summary: "Rate a reply, or take the rating back with null",
        security: NEEDS_TOKEN,
        params: ConversationParams.extend({ messageId: z.guid() }),
        body: z.object({ rating: Rating.nullable() }),
        response: { 200: z.object({ message: Message }) },
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      return db.transaction(async (tx) => {
        const { id } = await getConversation(tx, visitor, request.params.id, { lock: true });
        return {
          message: await rateMessage(tx, id, request.params.messageId, request.body.rating),
        };
      });
    },
  );
}

import { Message, Rating } from "@askshelf/protocol";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import { noteThumbsDown } from "../evaluator/thumbs-down.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { getConversation } from "./conversations.ts";
import { rateMessage } from "./messages.ts";
import { ConversationParams } from "./routes.ts";

export function feedbackRoutes(api: Api, services: Services): void {
  const { db, limiter, settings } = services;

  api.put(
    "/v1/conversations/:id/messages/:messageId/rating",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Rate a reply, or take the rating back with null",
        params: ConversationParams.extend({ messageId: z.guid() }),
        body: z.object({ rating: Rating.nullable() }),
        response: { 200: z.object({ message: Message }) },
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      return db.transaction(async (tx) => {
        const { id } = await getConversation(tx, visitor, request.params.id, { lock: true });
        const message = await rateMessage(tx, id, request.params.messageId, request.body.rating);
        if (message.rating === "down" && message.replyTo) {
          const rated = { conversationId: id, questionId: message.replyTo };
          await noteThumbsDown(tx, rated, !!settings.judge);
        }
        return { message };
      });
    },
  );
}

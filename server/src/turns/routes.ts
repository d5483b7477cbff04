import { NewMessage, TurnEvent } from "@askshelf/protocol";
import { getConversation } from "../conversations/conversations.ts";
import { ConversationParams } from "../conversations/routes.ts";
import { type Api, NEEDS_TOKEN } from "../http/api.ts";
import { eventStreamOf, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import { requireVisitor } from "../visitors/require-visitor.ts";
import { acceptMessage } from "./accept-message.ts";
import { answerMessage } from "./answer-message.ts";
import { streamTurn } from "./stream-turn.ts";
import { stopRunningTurn } from "./turn-rows.ts";

export function turnRoutes(api: Api, services: Services): void {
  api.post(
    "/v1/conversations/:id/messages",
    {
      schema: {
        summary: "Send a message and stream its answer",
        security: NEEDS_TOKEN,
        params: ConversationParams,
        body: NewMessage,
        response: eventStreamOf(TurnEvent),
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      const sender = { visitor, address: request.ip, conversationId: request.params.id };
      const acceptance = await acceptMessage(services, sender, request.body);

      const { begun, message } = acceptance;
      if (begun) {
        const question = {
          ...begun,
          visitor,
          address: request.ip,
          text: message.text,
          page: request.body.page,
        };
        services.turns.run(begun.turn, (emit) => answerMessage(services, question, emit));
      }
      await streamEvents(reply, (stream) => streamTurn(services, stream, acceptance));
    },
  );

  api.post(
    "/v1/conversations/:id/stop",
    {
      schema: {
        summary: "Stop the answer that is being written",
        security: NEEDS_TOKEN,
        params: ConversationParams,
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      const { id } = await getConversation(services.db, visitor, request.params.id);
      await stopRunningTurn(services.db, id);
      return {};
    },
  );
}

import { NewMessage, TurnEvent } from "@askshelf/protocol";
import { visitorOf } from "../access/caller.ts";
import { getConversation } from "../conversations/conversations.ts";
import { ConversationParams } from "../conversations/routes.ts";
import type { Api } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import { eventStreamOf, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import { streamTurn } from "./stream-turn.ts";
import { takeMessage } from "./take-message.ts";
import { stopRunningTurn } from "./turn-rows.ts";

export function turnRoutes(api: Api, services: Services): void {
  api.post(
    "/v1/conversations/:id/messages",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Send a message and stream its answer",
        params: ConversationParams,
        body: NewMessage,
        response: eventStreamOf(TurnEvent),
      },
    },
    async (request, reply) => {
      const visitor = visitorOf(request);
      const sender = { visitor, address: addressOf(request), conversationId: request.params.id };
      const acceptance = await takeMessage(services, sender, request.body);
      await streamEvents(reply, (stream) => streamTurn(services, stream, acceptance));
    },
  );

  api.post(
    "/v1/conversations/:id/stop",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Stop the answer that is being written",
        params: ConversationParams,
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      const { id } = await getConversation(services.db, visitor, request.params.id);
      await stopRunningTurn(services.db, id);
      return {};
    },
  );
}

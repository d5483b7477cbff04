import { Conversation, ConversationEvent, ConversationSummary } from "@askshelf/protocol";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import { eventStreamOf, LastEventHeader, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import {
  addConversation,
  getConversation,
  listConversations,
  markDelivered,
} from "./conversations.ts";
import { followConversation } from "./follow-conversation.ts";
import { listMessages } from "./messages.ts";

export const ConversationParams = z.object({ id: z.string() });

export function conversationRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  api.post(
    "/v1/conversations",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Start a conversation",
        response: { 200: z.object({ id: z.string() }) },
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, {
        conversationsPerVisitor: visitor.id,
        conversationsPerAddress: addressOf(request),
      });
      return { id: await addConversation(db, visitor) };
    },
  );

  api.get(
    "/v1/conversations",
    {
      config: { access: "shopper" },
      schema: {
        summary: "The visitor's conversations, newest first",
        response: { 200: z.object({ conversations: z.array(ConversationSummary) }) },
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      return { conversations: await listConversations(db, visitor) };
    },
  );

  api.get(
    "/v1/conversations/:id",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Read a conversation",
        params: ConversationParams,
        response: { 200: Conversation },
      },
    },
    async (request) => {
      const visitor = visitorOf(request);
      const { id, state, lastEvent } = await getConversation(db, visitor, request.params.id);
      const messages = await listMessages(db, id);
      await markDelivered(db, id, messages);
      return { id, state, lastEventId: String(lastEvent), messages };
    },
  );

  api.get(
    "/v1/conversations/:id/events",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Follow a conversation, from Last-Event-ID or from its start",
        params: ConversationParams,
        headers: LastEventHeader,
        response: eventStreamOf(ConversationEvent),
      },
    },
    async (request, reply) => {
      const visitor = visitorOf(request);
      const conversation = await getConversation(db, visitor, request.params.id);
      const lastEvent = Math.min(request.headers["last-event-id"], conversation.lastEvent);
      await streamEvents(reply, (stream) =>
        followConversation(services, stream, {
          visitor,
          conversationId: conversation.id,
          lastEvent,
        }),
      );
    },
  );
}

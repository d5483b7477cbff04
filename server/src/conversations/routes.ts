import {
  Conversation,
  ConversationEvent,
  ConversationState,
  ConversationSummary,
} from "@askshelf/protocol";
import { z } from "zod";
import { type Api, NEEDS_TOKEN } from "../http/api.ts";
import { eventStreamOf, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import { requireVisitor } from "../visitors/require-visitor.ts";
import { addConversation, getConversation, listConversations } from "./conversations.ts";
import { followConversation } from "./follow-conversation.ts";
import { ASK_FOR_PERSON, changeState, STOP_WAITING } from "./handoff.ts";
import { listMessages } from "./messages.ts";

export const ConversationParams = z.object({ id: z.string() });

export function conversationRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  api.post(
    "/v1/conversations",
    {
      schema: {
        summary: "Start a conversation",
        security: NEEDS_TOKEN,
        response: { 200: z.object({ id: z.string() }) },
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      await limiter.count(db, {
        conversationsPerVisitor: visitor.id,
        conversationsPerAddress: request.ip,
      });
      return { id: await addConversation(db, visitor) };
    },
  );

  api.get(
    "/v1/conversations",
    {
      schema: {
        summary: "The visitor's conversations, newest first",
        security: NEEDS_TOKEN,
        response: { 200: z.object({ conversations: z.array(ConversationSummary) }) },
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      reply.header("cache-control", "no-store");
      return { conversations: await listConversations(db, visitor) };
    },
  );

  api.get(
    "/v1/conversations/:id",
    {
      schema: {
        summary: "Read a conversation",
        security: NEEDS_TOKEN,
        params: ConversationParams,
        response: { 200: Conversation },
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
      const { id, state, lastEvent } = await getConversation(db, visitor, request.params.id);
      reply.header("cache-control", "no-store");
      return { id, state, lastEventId: String(lastEvent), messages: await listMessages(db, id) };
    },
  );

  api.get(
    "/v1/conversations/:id/events",
    {
      schema: {
        summary: "Follow a conversation, from Last-Event-ID or from its start",
        security: NEEDS_TOKEN,
        params: ConversationParams,
        headers: z.looseObject({ "last-event-id": z.coerce.number().int().min(0).default(0) }),
        response: eventStreamOf(ConversationEvent),
      },
    },
    async (request, reply) => {
      const visitor = await requireVisitor(services, request, reply);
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

  const handoffs = [
    { method: "POST", summary: "Pause the AI and wait for a person", transition: ASK_FOR_PERSON },
    { method: "DELETE", summary: "Stop waiting for a person", transition: STOP_WAITING },
  ];
  for (const { method, summary, transition } of handoffs) {
    api.route({
      method,
      url: "/v1/conversations/:id/handoff",
      schema: {
        summary,
        security: NEEDS_TOKEN,
        params: ConversationParams,
        response: { 200: z.object({ state: ConversationState }) },
      },
      async handler(request, reply) {
        const visitor = await requireVisitor(services, request, reply);
        await limiter.count(db, { actionsPerVisitor: visitor.id });
        return { state: await changeState(db, visitor, request.params.id, transition) };
      },
    });
  }
}

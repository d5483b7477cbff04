import {
  Conversation,
  ConversationEvent,
  ConversationState,
  ConversationSummary,
} from "@askshelf/protocol";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { eventStreamOf, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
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
        conversationsPerAddress: request.ip,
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
      return { id, state, lastEventId: String(lastEvent), messages: await listMessages(db, id) };
    },
  );

  api.get(
    "/v1/conversations/:id/events",
    {
      config: { access: "shopper" },
      schema: {
        summary: "Follow a conversation, from Last-Event-ID or from its start",
        params: ConversationParams,
        headers: z.looseObject({ "last-event-id": z.coerce.number().int().min(0).default(0) }),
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

  const handoffs = [
    { method: "POST", summary: "Pause the AI and wait for a person", transition: ASK_FOR_PERSON },
    { method: "DELETE", summary: "Stop waiting for a person", transition: STOP_WAITING },
  ];
  for (const { method, summary, transition } of handoffs) {
    api.route({
      method,
      url: "/v1/conversations/:id/handoff",
      config: { access: "shopper" },
      schema: {
        summary,
        params: ConversationParams,
        response: { 200: z.object({ state: ConversationState }) },
      },
      async handler(request) {
        const visitor = visitorOf(request);
        await limiter.count(db, { actionsPerVisitor: visitor.id });
        return { state: await changeState(db, visitor, request.params.id, transition) };
      },
    });
  }
}

import { Contact, ConversationState, ServiceRating } from "@askshelf/protocol";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { visitorOf } from "../access/caller.ts";
import { type ConversationRow, getConversation } from "../conversations/conversations.ts";
import { ConversationParams as params } from "../conversations/routes.ts";
import type { Queryable } from "../database/database.ts";
import type { Api } from "../http/api.ts";
import { addressOf } from "../http/client-address.ts";
import type { Services } from "../services.ts";
import { giveBackToAi } from "./back-to-ai.ts";
import { leaveContact, rateService } from "./shopper-forms.ts";
import { requestPerson } from "./transitions.ts";
import { announceTyping } from "./typing.ts";

type Request = FastifyRequest & { params: { id: string } };

const config = { access: "shopper" } as const;
const response = { 200: z.object({ state: ConversationState }) };

/** The shopper's side of a handoff. Each route can be repeated without harm. */
export function handoffRoutes(api: Api, services: Services): void {
  const { db, limiter } = services;

  async function act(
    request: Request,
    action: (tx: Queryable, conversation: ConversationRow) => Promise<void>,
  ): Promise<{ state: ConversationState }> {
    const visitor = visitorOf(request);
    await limiter.count(db, { actionsPerVisitor: visitor.id });
    return db.transaction(async (tx) => {
      await action(tx, await getConversation(tx, visitor, request.params.id, { lock: true }));
      return { state: (await getConversation(tx, visitor, request.params.id)).state };
    });
  }

  api.post(
    "/v1/conversations/:id/handoff",
    {
      config,
      schema: {
        summary: "Ask for a person. Outside opening hours the state stays ai",
        params,
        response,
      },
    },
    async (request) => {
      const address = addressOf(request);
      await limiter.count(db, { handoffsPerAddress: address });
      return act(request, (tx, conversation) => requestPerson(tx, conversation, address));
    },
  );

  api.delete(
    "/v1/conversations/:id/handoff",
    {
      config,
      schema: { summary: "Stop waiting for a person, or end the chat with one", params, response },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { actionsPerVisitor: visitor.id });
      await giveBackToAi(services, "left", (tx) =>
        getConversation(tx, visitor, request.params.id, { lock: true }),
      );
      return { state: "ai" as const };
    },
  );

  api.post(
    "/v1/conversations/:id/contact",
    {
      config,
      schema: { summary: "Say how staff can reach the shopper", params, body: Contact, response },
    },
    (request) =>
      act(request, (tx, conversation) => leaveContact(tx, conversation, request.body.contact)),
  );

  api.post(
    "/v1/conversations/:id/service-rating",
    {
      config,
      schema: {
        summary: "Rate the last chat with a person",
        params,
        body: ServiceRating,
        response,
      },
    },
    (request) => act(request, (tx, conversation) => rateService(tx, conversation, request.body)),
  );

  api.post(
    "/v1/conversations/:id/typing",
    {
      config,
      schema: { summary: "Tell staff that the shopper is typing, every 3 s at most", params },
    },
    async (request) => {
      const visitor = visitorOf(request);
      await limiter.count(db, { typingPerVisitor: visitor.id });
      const { id, state } = await getConversation(db, visitor, request.params.id);
      if (state !== "ai") await announceTyping(db, id, "shopper");
      return {};
    },
  );
}

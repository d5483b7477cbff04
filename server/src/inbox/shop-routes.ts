import { Colleague, ConversationState, InboxEvent, InboxPage, InboxView } from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import { eventStreamOf, LastEventHeader, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import { listColleagues } from "./assignment.ts";
import { followInbox } from "./follow-inbox.ts";
import { CURSOR, listInbox } from "./list-conversations.ts";

const config = { access: "support" } as const;

/** Under `/v1/staff/shops/:shop`. */
export function inboxRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/conversations",
    {
      config,
      schema: {
        summary: "List and search the shop's conversations",
        querystring: z.object({
          view: InboxView.default("all"),
          state: ConversationState.optional(),
          q: z.string().trim().max(200).optional(),
          after: z.string().regex(CURSOR, "must be the `next` of an earlier page").optional(),
          limit: z.coerce.number().int().min(1).max(200).default(30),
        }),
        response: { 200: InboxPage },
      },
    },
    (request) => listInbox(db, actorOf(request), request.query),
  );

  api.get(
    "/events",
    {
      config,
      schema: {
        summary: "Follow the inbox and, from Last-Event-ID, one conversation",
        querystring: z.object({ conversation: z.guid().toLowerCase().optional() }),
        headers: LastEventHeader,
        response: eventStreamOf(InboxEvent),
      },
    },
    (request, reply) => {
      const { conversation: id } = request.query;
      const open = id ? { id, lastEvent: request.headers["last-event-id"] } : undefined;
      return streamEvents(reply, (stream) => followInbox(services, stream, actorOf(request), open));
    },
  );

  api.get(
    "/colleagues",
    {
      config,
      schema: {
        summary: "Whom a conversation can be transferred to",
        response: { 200: z.object({ colleagues: z.array(Colleague) }) },
      },
    },
    async (request) => ({ colleagues: await listColleagues(db, shopOf(request).id) }),
  );
}

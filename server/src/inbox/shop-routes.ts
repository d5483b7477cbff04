import {
  Colleague,
  ConversationFilters,
  InboxEvent,
  InboxPage,
  InboxView,
} from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import { PageQuery } from "../database/paging.ts";
import type { Api } from "../http/api.ts";
import { dropEmptyFilters } from "../http/empty-inputs.ts";
import { eventStreamOf, LastEventHeader, streamEvents } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import { listColleagues } from "./assignment.ts";
import { followInbox } from "./follow-inbox.ts";
import { listInbox } from "./list-conversations.ts";

const config = { access: "support" } as const;

/** Under `/v1/staff/shops/:shop`. */
export function inboxRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/conversations",
    {
      config,
      preValidation: dropEmptyFilters,
      schema: {
        summary: "List and search the shop's conversations",
        querystring: ConversationFilters.extend({
          view: InboxView.default("all"),
          ...PageQuery.shape,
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

import {
  ConversationDetails,
  Message,
  StaffConversation,
  StaffMessage,
  Suggestion,
} from "@askshelf/protocol";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { type Actor, actorOf } from "../access/caller.ts";
import {
  type ConversationRow,
  lockConversation,
  NO_CONVERSATION,
} from "../conversations/conversations.ts";
import { listMessages } from "../conversations/messages.ts";
import type { Queryable } from "../database/database.ts";
import { announceTyping } from "../handoffs/typing.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { claim, release, transfer } from "./assignment.ts";
import { readDetails } from "./details.ts";
import { addNote } from "./notes.ts";
import { markRead, replyAsStaff } from "./reply.ts";
import { suggestReply } from "./suggest-reply.ts";

type Request = FastifyRequest & { params: { id: string } };

const config = { access: "support" } as const;
/**
 * For what is sent every few seconds, and changes nothing that a shopper or an owner cares about.
 */
const unaudited = { ...config, audited: false };
const params = z.object({ id: z.string().toLowerCase() });
const response = { 200: ConversationDetails };

/**
 * Under `/v1/staff/conversations/:id`. The guard has found the conversation in the actor's shop.
 */
export function staffConversationRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function detailsOf(
    request: Request,
  ): Promise<{ details: ConversationDetails; lastEvent: number }> {
    const found = await readDetails(services, actorOf(request), request.params.id);
    if (!found) throw NO_CONVERSATION;
    return found;
  }

  async function act(
    request: Request,
    action: (tx: Queryable, conversation: ConversationRow, actor: Actor) => Promise<void>,
  ): Promise<ConversationDetails> {
    await db.transaction(async (tx) =>
      action(tx, await lockConversation(tx, request.params.id), actorOf(request)),
    );
    return (await detailsOf(request)).details;
  }

  api.get(
    "",
    {
      config,
      schema: {
        summary: "Read a conversation as staff",
        params,
        response: { 200: StaffConversation },
      },
    },
    async (request) => {
      const { details, lastEvent } = await detailsOf(request);
      return {
        ...details,
        lastEventId: String(lastEvent),
        messages: await listMessages(db, details.id),
      };
    },
  );

  api.post(
    "/messages",
    {
      config,
      schema: {
        summary: "Reply. It stops the AI, and claims the conversation if nobody holds it",
        params,
        body: StaffMessage,
        response: { 200: z.object({ message: Message }) },
      },
    },
    async (request) => ({
      message: await replyAsStaff(services, actorOf(request), request.params.id, request.body),
    }),
  );

  api.post(
    "/claim",
    {
      config,
      schema: {
        summary: "Hold the conversation. Without takeOver, the first to ask wins",
        params,
        body: z.object({ takeOver: z.boolean().optional() }).nullish(),
        response,
      },
    },
    (request) => act(request, (...args) => claim(...args, { takeOver: !!request.body?.takeOver })),
  );

  api.post(
    "/transfer",
    {
      config,
      schema: {
        summary: "Pass it to a colleague",
        params,
        body: z.object({ userId: z.guid() }),
        response,
      },
    },
    (request) => act(request, (...args) => transfer(...args, request.body.userId)),
  );

  api.post(
    "/release",
    {
      config,
      schema: {
        summary: "End the service, or mark a missed request or an emergency as dealt with",
        params,
        response,
      },
    },
    async (request) => {
      await release(services, actorOf(request), request.params.id);
      return (await detailsOf(request)).details;
    },
  );

  api.post(
    "/notes",
    {
      config,
      schema: {
        summary: "Add a note that only staff see",
        params,
        body: z.object({ id: z.guid(), text: z.string().regex(/\S/, "must not be empty") }),
        response,
      },
    },
    (request) =>
      act(request, (tx, { id }, actor) =>
        addNote(tx, id, actor, { ...request.body, kind: "note" }),
      ),
  );

  api.post(
    "/suggestion",
    {
      config,
      schema: { summary: "Draft a reply, and send nothing", params, response: { 200: Suggestion } },
    },
    (request) => suggestReply(services, actorOf(request), request.params.id),
  );

  api.post(
    "/read",
    {
      config: unaudited,
      schema: {
        summary: "Mark the messages up to a position as read by the caller",
        params,
        body: z.object({ position: z.int32().min(0) }),
      },
    },
    async (request) => {
      await markRead(db, actorOf(request), request.params.id, request.body.position);
      return {};
    },
  );

  api.post(
    "/typing",
    {
      config: unaudited,
      schema: {
        summary: "Tell the shopper that a reply is being typed, every 3 s at most",
        params,
      },
    },
    async (request) => {
      await announceTyping(db, request.params.id, "staff");
      return {};
    },
  );
}

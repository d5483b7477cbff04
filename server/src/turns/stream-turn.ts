import type { TurnEvent } from "@askshelf/protocol";
import { findConversation } from "../conversations/conversations.ts";
import { eachChange } from "../conversations/each-change.ts";
import { findWithReply } from "../conversations/messages.ts";
import { failureNotice } from "../conversations/notices.ts";
import type { EventStream } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import type { Acceptance } from "./acceptance.ts";

/** Sends a message's turn: live if it runs here, else its stored end, whenever that comes. */
export async function streamTurn(
  { db, instance, turns }: Services,
  stream: EventStream,
  { conversationId, state, message: accepted }: Acceptance,
): Promise<void> {
  const send = (event: TurnEvent): void =>
    event.type === "context" ? stream.hold(event) : stream.send(event);
  send({ type: "accepted", message: accepted, state });
  if (state !== "ai") return;
  if (await turns.follow({ conversationId, messageId: accepted.id }, stream.closed, send)) return;

  for await (const _ of eachChange(instance, conversationId, stream.closed)) {
    const { message, reply } = await findWithReply(db, conversationId, accepted.id);
    if (message?.error) return send({ type: "error", error: message.error });
    if (reply) {
      send({ type: "delta", text: reply.text });
      return send({ type: "done", message: reply });
    }
    if (message?.status !== "answering") {
      const conversation = await findConversation(db, conversationId);
      return send({
        type: "error",
        error: failureNotice("handed_over", conversation?.locale ?? "en"),
      });
    }
  }
}

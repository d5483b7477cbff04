import type { ConversationEvent, ConversationState } from "@askshelf/protocol";
import type { EventStream } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { getConversation } from "./conversations.ts";
import { eachChange } from "./each-change.ts";
import { changesAfter } from "./messages.ts";

const PAGE_SIZE = 50;

/** Sends what changed after `lastEvent`, from the table, for as long as the stream is open. */
export async function followConversation(
  { db, instance }: Services,
  stream: EventStream,
  from: { visitor: Visitor; conversationId: string; lastEvent: number },
): Promise<void> {
  const { visitor, conversationId } = from;
  const send = (event: ConversationEvent, id?: number): void => stream.send(event, id);
  let { lastEvent } = from;
  let lastState: ConversationState | undefined;

  for await (const _ of eachChange(instance, conversationId, stream.closed)) {
    const conversation = await getConversation(db, visitor, conversationId);
    if (conversation.state !== lastState) send({ type: "state", state: conversation.state });
    lastState = conversation.state;

    while (lastEvent < conversation.lastEvent && !stream.closed.aborted) {
      const changes = await changesAfter(db, conversationId, lastEvent, PAGE_SIZE);
      for (const { event, message } of changes) send({ type: "message", message }, event);
      lastEvent = changes.at(-1)?.event ?? conversation.lastEvent;
      await stream.drained();
    }
  }
}

import type { ConversationEvent, ConversationState, Message } from "@askshelf/protocol";
import type { Queryable } from "../database/database.ts";
import { typingKey } from "../handoffs/typing.ts";
import type { EventStream } from "../http/event-stream.ts";
import type { Services } from "../services.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { findConversation, markDelivered } from "./conversations.ts";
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
  const send = (event: ConversationEvent): void => stream.send(event);
  const feed = new MessageFeed(db, stream, conversationId, from.lastEvent);
  let lastState: ConversationState | undefined;
  instance.hear(typingKey(conversationId, "staff"), stream.closed, () => send({ type: "typing" }));

  for await (const _ of eachChange(instance, conversationId, stream.closed)) {
    // It may have been erased, or have passed to the person that the visitor signed in as.
    const conversation = await findConversation(db, conversationId);
    if (conversation?.visitorId !== visitor.id) return;
    if (conversation.state !== lastState) send({ type: "state", state: conversation.state });
    lastState = conversation.state;
    await feed.sendThrough(conversation.lastEvent, (sent) =>
      markDelivered(db, conversationId, sent),
    );
  }
}

/** Sends a conversation's new and changed messages, each under its event id. */
export class MessageFeed {
  constructor(
    private readonly db: Queryable,
    private readonly stream: EventStream,
    private readonly conversationId: string,
    private lastEvent: number,
  ) {}

  async sendThrough(event: number, onSent?: (messages: Message[]) => Promise<void>): Promise<void> {
    const { db, stream, conversationId } = this;
    while (this.lastEvent < event && !stream.closed.aborted) {
      const changes = await changesAfter(db, conversationId, this.lastEvent, PAGE_SIZE);
      for (const { event, message } of changes) {
        const change: ConversationEvent = { type: "message", message };
        stream.send(change, event);
        await stream.drained();
      }
      if (stream.closed.aborted) return;
      this.lastEvent = changes.at(-1)?.event ?? event;
      await onSent?.(changes.map(({ message }) => message));
    }
  }
}

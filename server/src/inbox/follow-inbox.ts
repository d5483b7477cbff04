import { setTimeout as sleep } from "node:timers/promises";
import type { InboxEvent } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { eachChange } from "../conversations/each-change.ts";
import { MessageFeed } from "../conversations/follow-conversation.ts";
import { typingKey } from "../handoffs/typing.ts";
import type { EventStream } from "../http/event-stream.ts";
import { shopKey } from "../instance/instance.ts";
import type { Services } from "../services.ts";
import { readDetails } from "./details.ts";
import { readStatus } from "./list-conversations.ts";

/** A busy shop's conversations change all the time, and one look covers many changes. */
const STATUS_PAUSE_MS = 400;

/** One stream for the list and the open conversation, since a browser has only six connections. */
export async function followInbox(
  services: Services,
  stream: EventStream,
  actor: Actor,
  open?: { id: string; lastEvent: number },
): Promise<void> {
  await Promise.all([
    followStatus(services, stream, actor),
    open && followOpen(services, stream, actor, open),
  ]);
}

async function followStatus(
  { db, instance }: Services,
  stream: EventStream,
  actor: Actor,
): Promise<void> {
  for await (const _ of eachChange(instance, shopKey(actor.shop.id), stream.closed)) {
    const event: InboxEvent = { type: "status", ...(await readStatus(db, actor)) };
    stream.send(event);
    await stream.drained();
    await sleep(STATUS_PAUSE_MS);
  }
}

async function followOpen(
  services: Services,
  stream: EventStream,
  actor: Actor,
  { id, lastEvent }: { id: string; lastEvent: number },
): Promise<void> {
  const { db, instance } = services;
  const send = (event: InboxEvent): void => stream.send(event);
  const feed = new MessageFeed(db, stream, id, lastEvent);
  let isListening = false;

  for await (const _ of eachChange(instance, id, stream.closed)) {
    const current = await readDetails(services, actor, id);
    if (!current) return send({ type: "gone" });
    // Only now is it known to be of this shop.
    if (!isListening) {
      instance.hear(typingKey(id, "shopper"), stream.closed, () => send({ type: "typing" }));
    }
    isListening = true;
    await feed.sendThrough(current.lastEvent);
    send({ type: "details", details: current.details });
  }
}

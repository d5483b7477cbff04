import type { ConversationEvent } from "@askshelf/protocol";
import { networkError } from "./errors.ts";
import { readEvents } from "./event-stream.ts";
import type { Requester } from "./http.ts";
import { pauseOrThrow } from "./retry.ts";

/** `lastEventId` is where to follow from after this event. */
export type FollowedEvent = ConversationEvent & { lastEventId?: string };

/** Streams a conversation's changes until aborted, reconnecting from the last event seen. */
export async function* followConversation(
  request: Requester,
  conversationPath: string,
  lastEventId?: string,
  signal?: AbortSignal,
): AsyncGenerator<FollowedEvent> {
  const path = `${conversationPath}/events`;
  for (let failures = 0; ; failures++) {
    try {
      const options = { headers: { "last-event-id": lastEventId ?? "0" }, signal };
      for await (const [event, id] of readEvents<ConversationEvent>(request, path, options)) {
        lastEventId = id ?? lastEventId;
        failures = 0;
        yield { ...event, lastEventId };
      }
      throw networkError();
    } catch (error) {
      await pauseOrThrow(error, failures, signal);
    }
  }
}

import type { ConversationEvent } from "@askshelf/protocol";
import { backOff } from "./back-off.ts";
import { isAskshelfError } from "./errors.ts";
import { readEvents } from "./event-stream.ts";
import type { Requester } from "./http.ts";

const PASSING_FAULTS = ["network_error", "rate_limited", "internal_error"];

/** Streams a conversation's changes until aborted, reconnecting from the last event seen. */
export async function* followConversation(
  request: Requester,
  conversationPath: string,
  lastEventId?: string,
  signal?: AbortSignal,
): AsyncGenerator<ConversationEvent> {
  for (let failures = 0; ; failures++) {
    let retryAfter: number | undefined;
    try {
      const headers = lastEventId ? { "last-event-id": lastEventId } : undefined;
      const response = await request(`${conversationPath}/events`, { headers, signal });
      for await (const { event, id } of readEvents<ConversationEvent>(response, signal)) {
        lastEventId = id ?? lastEventId;
        failures = 0;
        yield event;
      }
    } catch (error) {
      if (!isAskshelfError(error) || !PASSING_FAULTS.includes(error.code)) throw error;
      retryAfter = error.retryAfter;
    }
    await backOff(failures, signal, retryAfter);
  }
}

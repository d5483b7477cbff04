import type { InboxEvent } from "@askshelf/protocol";
import { networkError } from "../errors.ts";
import { pauseOrThrow } from "../retry.ts";
import type { StaffClient } from "./client.ts";

/** Streams until aborted or refused, reconnecting from the last message seen. */
export async function* followInbox(
  client: StaffClient,
  shop: string,
  conversation: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<InboxEvent | { type: "broken" }> {
  let lastEventId: string | undefined;
  for (let failures = 0; ; failures++) {
    try {
      for await (const [event, id] of client.events(shop, { conversation, lastEventId, signal })) {
        lastEventId = id ?? lastEventId;
        failures = 0;
        yield event;
      }
      throw networkError();
    } catch (error) {
      signal.throwIfAborted();
      yield { type: "broken" };
      await pauseOrThrow(error, failures, signal);
    }
  }
}

import type { NewMessage, TurnEvent } from "@askshelf/protocol";
import { isAskshelfError, networkError } from "./errors.ts";
import { readEvents } from "./event-stream.ts";
import type { Requester } from "./http.ts";
import { pauseOrThrow } from "./retry.ts";

// A message that never arrived is reported at once. One that is stored, or that the server has
// asked to be sent again, is worth about 30 s of patience.
const FEW_RETRIES = 1;
const MANY_RETRIES = 10;

/** Streams one turn, resuming it when the connection breaks. */
export async function* streamTurn(
  request: Requester,
  conversationPath: string,
  message: NewMessage,
  signal?: AbortSignal,
): AsyncGenerator<TurnEvent> {
  let accepted = false;
  for (let failures = 0; ; failures++) {
    try {
      // Posting a failed message would start a new attempt, and that is the shopper's choice.
      const body = failures ? { ...message, rejoin: true } : message;
      const path = `${conversationPath}/messages`;
      for await (const [event] of readEvents<TurnEvent>(request, path, { body, signal })) {
        // The server replays a resumed turn from its start.
        const isReplay = accepted && event.type === "accepted" && event.state === "ai";
        yield isReplay ? { type: "restart" } : event;
        accepted = true;
        if (isLast(event)) return;
      }
      throw networkError();
    } catch (error) {
      const retries =
        accepted || isAskshelfError(error, "unavailable") ? MANY_RETRIES : FEW_RETRIES;
      // A shopper who writes too fast must hear so at once.
      if (failures >= retries || (!accepted && isAskshelfError(error, "rate_limited"))) throw error;
      await pauseOrThrow(error, failures, signal);
    }
  }
}

function isLast(event: TurnEvent): boolean {
  if (event.type === "accepted") return event.state !== "ai";
  return event.type === "done" || event.type === "error";
}

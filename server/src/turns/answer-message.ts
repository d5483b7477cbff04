import type { AgentEvent } from "@askshelf/agent";
import type { Locale, TurnEvent } from "@askshelf/protocol";
import { failureNotice } from "../conversations/notices.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { advise } from "./advise.ts";
import { loadHistory } from "./history.ts";
import { commitFailure, commitReply, type TurnRef } from "./turn-rows.ts";

/** Runs a begun turn and stores how it ended. Returns the stream's last event; never rejects. */
export async function answerMessage(
  services: Services,
  { shop, turn, text, locale }: { shop: Shop; turn: TurnRef; text: string; locale: Locale },
  onEvent: (event: AgentEvent) => void,
): Promise<TurnEvent> {
  const { db, channel, log } = services;
  try {
    const outcome = await advise(services, {
      shop,
      text,
      locale,
      loadHistory: () => loadHistory(db, shop, turn),
      onEvent,
    });
    if (outcome.status === "failed") {
      const error = failureNotice(outcome.code, locale);
      await commitFailure(db, turn, error, outcome);
      return { type: "error", error };
    }
    const message = await commitReply(db, turn, { ...outcome, channel: channel.name });
    return message
      ? { type: "done", message }
      : { type: "error", error: failureNotice("turn_interrupted", locale) };
  } catch (err) {
    log.error({ err, conversation: turn.conversationId }, "A turn failed.");
    const error = failureNotice("internal_error", locale);
    // If the database is what failed, the sweep ends the turn once it is back.
    await commitFailure(db, turn, error).catch(() => {});
    return { type: "error", error };
  }
}

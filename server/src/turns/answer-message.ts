import type { AgentEvent } from "@askshelf/agent";
import type { Locale, Page, TurnEvent } from "@askshelf/protocol";
import { channelsOf } from "../channels/channels.ts";
import { failureNotice } from "../conversations/notices.ts";
import type { Services } from "../services.ts";
import { createMeter } from "../spend/meter.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { advise } from "./advise.ts";
import { loadExchanges } from "./memory.ts";
import { commitFailure, commitReply, type TurnRef } from "./turn-rows.ts";

export interface BegunTurn {
  visitor: Visitor;
  address: string;
  turn: TurnRef;
  text: string;
  page?: Page;
  locale: Locale;
}

/** Runs a begun turn and stores how it ended. Returns the stream's last event; never rejects. */
export async function answerMessage(
  services: Services,
  { visitor, address, turn, text, page, locale }: BegunTurn,
  onEvent: (event: AgentEvent) => void,
): Promise<TurnEvent> {
  const { db, instance, log } = services;
  const stop = instance.stopOf(turn.id);
  const { shop } = visitor;
  try {
    const outcome = await advise(services, {
      shop,
      text,
      page,
      stop: stop.signal,
      locale,
      channels: channelsOf(services, shop),
      meter: createMeter(services, { shop, visitorId: visitor.id, address, turnId: turn.id }),
      exchanges: () => loadExchanges(db, shop, turn),
      onEvent,
    });
    if (outcome.status === "failed") {
      const error = failureNotice(outcome.code, locale);
      await commitFailure(db, turn, error, outcome);
      return { type: "error", error };
    }
    const message = await commitReply(db, turn, outcome);
    return message
      ? { type: "done", message }
      : { type: "error", error: failureNotice("turn_interrupted", locale) };
  } catch (err) {
    log.error({ err, conversation: turn.conversationId }, "A turn failed.");
    const error = failureNotice("internal_error", locale);
    // If the database is what failed, the sweep ends the turn once it is back.
    await commitFailure(db, turn, error).catch(() => {});
    return { type: "error", error };
  } finally {
    stop.forget();
  }
}

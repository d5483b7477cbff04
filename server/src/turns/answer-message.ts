import type { AgentEvent, Caller } from "@askshelf/agent";
import type { Locale, Page, TurnEvent } from "@askshelf/protocol";
import { indexArchive } from "../archive/archive-index.ts";
import { describeFaultDiscreetly } from "../channels/advice.ts";
import { channelsOf } from "../channels/channels.ts";
import { failureNotice } from "../conversations/notices.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import { publishProfile } from "../profiles/publish-profile.ts";
import type { Services } from "../services.ts";
import { createMeter } from "../spend/meter.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { advise } from "./advise.ts";
import { loadPast } from "./memory.ts";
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
  const { db, instance, health, log, afterwork } = services;
  const stop = instance.stopOf(turn.id);
  const { shop } = visitor;
  const caller: Omit<Caller, "signal"> = {
    locale,
    health,
    channels: channelsOf(services, shop),
    meter: createMeter(services, { shop, visitorId: visitor.id, address, turnId: turn.id }),
    onFault: (error, source) => log.warn({ shop: shop.id }, describeFaultDiscreetly(error, source)),
  };
  const due = { profile: false, index: false };
  try {
    const outcome = await advise(services, {
      ...caller,
      shop,
      text,
      page,
      messageId: turn.messageId,
      stop: stop.signal,
      permissions: visitor.identity ? ["signed_in"] : [],
      async past() {
        const profile = await currentProfile(services, visitor.id);
        due.profile = profile.isBehind;
        return loadPast(db, shop, turn, profile);
      },
      onEvent,
    });
    due.index = outcome.steps.some(({ type }) => type === "layer");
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
    const { conversationId } = turn;
    if (due.index)
      afterwork.add(`archive ${conversationId}`, () => indexArchive(db, conversationId));
    if (due.profile) {
      afterwork.add(`profile ${visitor.id}`, (signal) =>
        publishProfile(db, visitor.id, { ...caller, signal }),
      );
    }
  }
}

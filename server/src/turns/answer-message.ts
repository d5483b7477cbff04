import type { AgentEvent, TurnOutcome } from "@askshelf/agent";
import type { Locale, Page, TurnEvent } from "@askshelf/protocol";
import { indexArchive } from "../archive/archive-index.ts";
import { callerFor } from "../channels/caller.ts";
import { failureNotice } from "../conversations/notices.ts";
import type { Database } from "../database/database.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import { publishProfile } from "../profiles/publish-profile.ts";
import type { Services } from "../services.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { advise } from "./advise.ts";
import { commitFailure, commitHandedOver, commitReply, type Ended } from "./commit-turn.ts";
import { loadPast } from "./memory.ts";
import type { TurnRef } from "./turn-rows.ts";

export interface BegunTurn {
  visitor: Visitor;
  /** Where the shopper asked from. */
  address?: string;
  turn: TurnRef;
  text: string;
  /** The ids of earlier messages that `text` holds too. */
  includes?: string[];
  page?: Page;
  locale: Locale;
}

/** Runs a begun turn and stores how it ended. Returns the stream's last event; never rejects. */
export async function answerMessage(
  services: Services,
  { visitor, address, turn, text, includes, page, locale }: BegunTurn,
  onEvent: (event: AgentEvent) => void,
): Promise<TurnEvent> {
  const { db, instance, log, afterwork } = services;
  const { conversationId, messageId } = turn;
  const { shop } = visitor;
  const stop = instance.stopOf(turn.id);
  const caller = callerFor(
    services,
    { shop, visitorId: visitor.id, address, conversationId, turnId: turn.id },
    locale,
  );
  let isProfileBehind = false;
  let history: Ended["history"];
  try {
    const outcome = await advise(services, {
      ...caller,
      shop,
      text,
      page,
      messageId,
      asker: { visitor, address, turn },
      stop: stop.signal,
      permissions: visitor.identity ? ["signed_in"] : [],
      async past() {
        const profile = currentProfile(services, visitor.id);
        const past = await loadPast(db, shop, { conversationId, messageId, includes }, profile);
        isProfileBehind = (await profile).isBehind;
        history = past.exchanges;
        return past;
      },
      onEvent,
    });
    const last = await commit(db, turn, { ...outcome, history }, locale);

    if (outcome.steps.some(({ type }) => type === "layer")) {
      afterwork.add(`archive ${conversationId}`, () => indexArchive(db, conversationId));
    }
    if (isProfileBehind) {
      afterwork.add(`profile ${visitor.id}`, (signal) =>
        publishProfile(db, visitor.id, { ...caller, signal }),
      );
    }
    return last;
  } catch (err) {
    log.error({ err, conversation: conversationId }, "A turn failed.");
    const error = failureNotice("internal_error", locale);
    // If the database is what failed, the sweep ends the turn once it is back.
    await commitFailure(db, turn, error).catch(() => {});
    return { type: "error", error };
  } finally {
    stop.forget();
  }
}

async function commit(
  db: Database,
  turn: TurnRef,
  outcome: TurnOutcome & Ended,
  locale: Locale,
): Promise<TurnEvent> {
  if (outcome.status === "failed") {
    const error = failureNotice(outcome.code, locale);
    if (await commitFailure(db, turn, error, outcome)) return { type: "error", error };
  } else {
    const message = await commitReply(db, turn, outcome);
    if (message) return { type: "done", message };
  }
  const code = (await commitHandedOver(db, turn, outcome)) ? "handed_over" : "turn_interrupted";
  return { type: "error", error: failureNotice(code, locale) };
}

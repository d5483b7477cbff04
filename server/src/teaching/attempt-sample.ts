import {
  askerFor,
  type Caller,
  judgeAttempt,
  type Lesson,
  languageOf,
  NO_NOTES,
} from "@askshelf/agent";
import type { Attempt } from "@askshelf/protocol";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { advise } from "../turns/advise.ts";
import { NO_ARCHIVE, type Past } from "../turns/memory.ts";
import type { Teaching } from "./teaching-cache.ts";

const JUDGE_MS = 15_000;

/** Asks a sample's question under one guide, and judges the reply. */
export async function attemptSample(
  services: Services,
  shop: Shop,
  { signal, ...caller }: Caller,
  lesson: Lesson,
  teaching: Teaching,
): Promise<Attempt> {
  const outcome = await advise(services, {
    ...caller,
    shop,
    teaching,
    text: lesson.question,
    locale: languageOf(lesson.question, shop.locale),
    stop: signal,
    past: () => pastOf(services, shop, lesson),
    onEvent: () => {},
  });
  if (outcome.status === "failed") return { text: null, passed: null, reason: null };
  const reply = { text: outcome.text, cardIds: outcome.cards.map(({ id }) => id) };
  return judgeAttempt(
    lesson,
    reply,
    askerFor({ ...caller, signal }, { allowedMs: JUDGE_MS, replyTokens: 300 }),
  );
}

/** A shopper who has seen the cards that the question is about, and has the sample's conditions. */
async function pastOf(
  services: Services,
  shop: Shop,
  { focusIds, conditions }: Lesson,
): Promise<Past> {
  const cards = (await openShelf(services, shop).read(focusIds)).map(({ id, title }) => ({
    id,
    title,
  }));
  const reply = cards.map(({ title }) => title).join("; ");
  const shown = {
    turn: 1,
    messageId: "",
    askedAt: "",
    question: "…",
    reply,
    cards,
    transcript: null,
    facts: null,
  };
  const unsaid = { id: "", conversationId: "", messageId: "earlier", saidAt: "" };
  return {
    exchanges: cards.length > 0 ? [shown] : [],
    facts: conditions.map((condition) => ({ ...unsaid, ...condition, quote: condition.subject })),
    notes: NO_NOTES,
    archive: NO_ARCHIVE,
    readTurns: async () => [],
  };
}

import { withoutBareRequests } from "@askshelf/agent";
import type { Suggestion } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { callerFor } from "../channels/caller.ts";
import { requireConversation } from "../conversations/conversations.ts";
import { failureNotice } from "../conversations/notices.ts";
import { Refusal } from "../errors.ts";
import { currentProfile } from "../profiles/current-profile.ts";
import type { Services } from "../services.ts";
import { advise } from "../turns/advise.ts";
import { loadPast } from "../turns/memory.ts";
import { readLastQuestion, readOpenQuestion } from "../turns/open-question.ts";

/** What the adviser would answer, fact-checked. Nothing is stored, and the shopper sees nothing. */
export async function suggestReply(
  services: Services,
  { shop }: Actor,
  conversationId: string,
): Promise<Suggestion> {
  const { db } = services;
  const { visitorId, locale } = await requireConversation(db, conversationId);
  const question =
    (await readOpenQuestion(db, conversationId)) ?? (await readLastQuestion(db, conversationId));
  if (!question) throw new Refusal("invalid_request", "The shopper has not written anything yet.");

  const outcome = await advise(services, {
    ...callerFor(services, { shop, conversationId }, locale),
    ...question,
    text: withoutBareRequests(question.text),
    shop,
    forStaff: true,
    past: async () =>
      loadPast(
        db,
        shop,
        { ...question, conversationId },
        await currentProfile(services, visitorId),
      ),
    onEvent: () => {},
  });
  if (outcome.status === "failed") {
    throw new Refusal(outcome.code, failureNotice(outcome.code, "en").message);
  }
  return { text: outcome.text, cards: outcome.cards };
}

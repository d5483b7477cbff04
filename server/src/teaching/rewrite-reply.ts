import { languageOf, NO_NOTES, rewriteNote } from "@askshelf/agent";
import { callerFor } from "../channels/caller.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { advise } from "../turns/advise.ts";
import { NO_ARCHIVE } from "../turns/memory.ts";
import type { CorrectedReply } from "./corrected-reply.ts";

interface Candidate {
  text: string;
  productIds: string[];
  isRewritten: boolean;
}

/** The turn again, with the operator's notes, through the same tools and fact check. */
export async function rewriteReply(
  services: Services,
  shop: Shop,
  { exchange, earlier, page, locale, profile }: CorrectedReply,
  reply: string,
  notes: string[],
): Promise<Candidate | undefined> {
  const caller = callerFor(services, { shop }, locale);
  const channels = caller.channels.filter(({ name }) => name !== "offline");
  if (channels.length === 0) return undefined;

  const facts = profile.facts.filter(({ saidAt }) => saidAt <= exchange.askedAt);
  const outcome = await advise(services, {
    ...caller,
    channels,
    locale: languageOf(exchange.question, locale),
    shop,
    page,
    text: exchange.question,
    messageId: exchange.messageId,
    instruction: rewriteNote(reply, notes),
    past: async () => ({
      exchanges: earlier,
      notes: NO_NOTES,
      facts,
      archive: NO_ARCHIVE,
      readTurns: async () => earlier,
    }),
    onEvent: () => {},
  });
  // The offline channel's name is on a reply that code wrote when the fact check ran out of tries.
  if (outcome.status === "failed" || outcome.channel === "offline") return undefined;
  return { text: outcome.text, productIds: outcome.cards.map(({ id }) => id), isRewritten: true };
}

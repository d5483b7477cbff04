import {
  factsOf,
  type Mask,
  maskOf,
  type ProfileEntry,
  type Removal,
  readStatements,
  withStatements,
} from "@askshelf/agent";
import type { ProfileFact } from "@askshelf/protocol";
import type { Services } from "../services.ts";
import { readAllSaid, readProfile, type Said } from "./profile-rows.ts";

export const REPAIR_ADVICE = 'Run "askshelf profiles repair" to rebuild from the stored messages.';

export interface CurrentProfile {
  facts: ProfileFact[];
  mask: Mask;
  hasRemovals: boolean;
  isDamaged: boolean;
  /** Messages are waiting to be read into the stored profile. */
  isBehind: boolean;
}

/**
 * The stored profile with what the rules find in messages not yet read, so it never lags.
 * A damaged one is reported, and the rules read all of the person's words in its place.
 */
export async function currentProfile(
  { db, log }: Pick<Services, "db" | "log">,
  visitorId: string,
): Promise<CurrentProfile> {
  const { entries = [], removals = [], unread = [] } = (await readProfile(db, visitorId)) ?? {};
  const isDamaged = entries === null;
  if (isDamaged) {
    const fault = { code: "profile_damaged", visitor: visitorId };
    log.error(fault, `A shopper's profile is missing or damaged. ${REPAIR_ADVICE}`);
  }
  const said = isDamaged
    ? await readAllSaid(db, visitorId)
    : unread.filter((one) => !one.readByRules);
  const facts = factsOf(withRulesOn(said, entries ?? [], removals));
  const mask = maskOf(removals);
  return {
    // One sentence may have stated a removed fact beside this one.
    facts: facts.map((fact) => ({ ...fact, quote: mask(fact.quote, fact.saidAt) })),
    mask,
    hasRemovals: removals.length > 0,
    isDamaged,
    isBehind: !isDamaged && unread.length > 0,
  };
}

export function withRulesOn(
  said: Said[],
  entries: ProfileEntry[],
  removals: Removal[],
): ProfileEntry[] {
  return said.reduce(
    (result, { text, conversationId, messageId, saidAt }) =>
      withStatements(result, readStatements(text), { conversationId, messageId, saidAt }, removals),
    entries,
  );
}

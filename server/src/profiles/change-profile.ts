import { covers, factsOf, type ProfileEntry } from "@askshelf/agent";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { dropInputsWithProfile } from "../step-log/full-inputs.ts";
import { lockProfile, readAllSaid, saveProfile } from "./profile-rows.ts";
import { publishByRules } from "./publish-profile.ts";
import { markUnread } from "./unread.ts";

export const DAMAGED = new Refusal(
  "profile_damaged",
  "What is remembered cannot be read just now, because of a storage fault at the shop.",
);

export function removeFact(db: Database, visitorId: string, factId: string): Promise<void> {
  return db.transaction(async (tx) => {
    // The fact may be in a message that is not read yet.
    await publishByRules(tx, visitorId, true);
    const { entries } = (await lockProfile(tx, visitorId)) ?? {};
    if (!entries) throw DAMAGED;
    const fact = factsOf(entries).find(({ id }) => id === factId);
    if (!fact) throw new Refusal("not_found", "There is no such fact; it may be removed already.");

    await saveProfile(
      tx,
      visitorId,
      entries.filter((entry) => !covers(fact, entry)),
    );
    await tx.query(sql`
      insert into removed_facts (visitor_id, kind, subject)
      values (${visitorId}, ${fact.kind}, ${fact.subject})`);
  });
}

/** Replaces a profile by what the person's stored messages say. Removed facts stay removed. */
export function rebuildProfile(db: Database, visitorId: string): Promise<void> {
  return db.transaction(async (tx) => {
    if (!(await lockProfile(tx, visitorId))) return;
    await saveProfile(tx, visitorId, []);
    await markUnread(tx, await readAllSaid(tx, visitorId));
    await publishByRules(tx, visitorId, true);
  });
}

/** A fact quotes its message, so it goes when its conversation does. */
export async function dropFactsOf(
  tx: Queryable,
  visitorId: string,
  conversationIds: string[],
): Promise<void> {
  const { entries } = (await lockProfile(tx, visitorId)) ?? {};
  if (conversationIds.length > 0) await dropInputsWithProfile(tx, visitorId);
  const isKept = ({ conversationId }: ProfileEntry): boolean =>
    !conversationIds.includes(conversationId);
  if (entries && !entries.every(isKept)) await saveProfile(tx, visitorId, entries.filter(isKept));
}

/** For a conversation that has just changed hands, as when its shopper signs in. */
export async function moveFacts(
  tx: Queryable,
  conversationId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  await dropFactsOf(tx, from, [conversationId]);
  await tx.query(sql`
    insert into removed_facts (visitor_id, kind, subject, removed_at)
    select ${to}, kind, subject, removed_at from removed_facts where visitor_id = ${from}`);
  const said = await readAllSaid(tx, to);
  await markUnread(
    tx,
    said.filter((one) => one.conversationId === conversationId),
  );
}

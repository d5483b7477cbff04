import {
  type Caller,
  covers,
  maskOf,
  maySayAFact,
  type ProfileEntry,
  readByModel,
  withStatements,
} from "@askshelf/agent";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { withRulesOn } from "./current-profile.ts";
import { lockProfile, type Said, type StoredProfile, saveProfile } from "./profile-rows.ts";
import { countFailedTry, markRead, markReadByRules } from "./unread.ts";

const MOST_MESSAGES_A_CALL = 5;
const MODEL_MS = 15_000;

/** Reads the unread messages into the stored profile. What fails now, a later turn reads. */
export async function publishProfile(
  db: Database,
  visitorId: string,
  caller: Caller,
): Promise<void> {
  const hasModel = caller.channels.some(({ name }) => name !== "offline");
  const waiting = await db.transaction((tx) => publishByRules(tx, visitorId, hasModel));
  const batch = waiting.slice(0, MOST_MESSAGES_A_CALL);
  if (batch.length === 0) return;

  const texts = batch.map(({ text }) => text);
  const found = await readByModel(caller, texts, MODEL_MS);
  if (!found) return countFailedTry(db, batch);

  await db.transaction(async (tx) => {
    const profile = await lockProfile(tx, visitorId);
    if (!profile?.entries) return;
    const { removals, unread } = profile;
    const mask = maskOf(removals);
    let { entries } = profile;
    for (const [place, { conversationId, messageId, saidAt }] of batch.entries()) {
      // Meanwhile the message may have been deleted, or a fact in it removed.
      if (!unread.some((one) => one.messageId === messageId)) continue;
      const kept = (found[place] ?? []).filter(({ subject }) => mask(subject, saidAt) === subject);
      entries = withStatements(entries, kept, { conversationId, messageId, saidAt }, removals);
    }
    await publish(tx, visitorId, profile, entries);
    await markRead(tx, batch);
  });
}

/** Returns the messages that a model should read too, without what the shopper has removed. */
export async function publishByRules(
  tx: Queryable,
  visitorId: string,
  hasModel: boolean,
): Promise<Said[]> {
  const profile = await lockProfile(tx, visitorId);
  if (!profile?.entries) return [];
  const { entries, removals, unread } = profile;
  const fresh = unread.filter(({ readByRules }) => !readByRules);
  await publish(tx, visitorId, profile, withRulesOn(fresh, entries, removals));

  const waiting = unread.filter(({ text }) => hasModel && maySayAFact(text));
  await markReadByRules(
    tx,
    waiting.filter(({ readByRules }) => !readByRules),
  );
  await markRead(
    tx,
    unread.filter((one) => !waiting.includes(one)),
  );
  const mask = maskOf(removals);
  return waiting.map((one) => ({ ...one, text: mask(one.text, one.saidAt) }));
}

async function publish(
  tx: Queryable,
  visitorId: string,
  before: StoredProfile,
  entries: ProfileEntry[],
): Promise<void> {
  if (JSON.stringify(entries) === JSON.stringify(before.entries)) return;
  await saveProfile(tx, visitorId, entries);

  // What the shopper has said again is no longer to be hidden.
  const restated = before.removals.filter((removal) =>
    entries.some(
      (entry) => entry.holds && entry.saidAt > removal.removedAt && isSame(entry, removal),
    ),
  );
  for (const { kind, subject } of restated) {
    await tx.query(sql`
      delete from removed_facts
      where visitor_id = ${visitorId} and kind = ${kind} and subject = ${subject}`);
  }
}

/** A new budget replaces a removed one, but does not bring it back. */
function isSame(entry: ProfileEntry, removal: StoredProfile["removals"][0]): boolean {
  return covers(entry, removal) && maskOf([removal])(entry.quote) !== entry.quote;
}

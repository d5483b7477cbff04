import { randomUUID } from "node:crypto";
import { askerFor, foldSamples } from "@askshelf/agent";
import type { Rule } from "@askshelf/protocol";
import type { Actor } from "../access/caller.ts";
import { callerFor } from "../channels/caller.ts";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { addDraft, contentOfVersion, getGuideRow, samplesNotIn } from "./guide-rows.ts";

const MODEL_MS = 25_000;

/** The published guide with the new samples folded in. It has no effect until it is published. */
export async function draftGuide(
  services: Services,
  { shop, displayName }: Actor,
): Promise<string> {
  const { db, settings } = services;
  const base = await contentOfVersion(db, shop.id, shop.guideVersion);
  const pending = await samplesNotIn(db, shop.id, base.folded);
  const isPending = (id: string): boolean => pending.some((sample) => sample.id === id);

  // A rule goes with its last sample. An edited sample comes back in its new words.
  const standing = base.rules
    .filter(({ sampleIds }) => sampleIds.length === 0 || !sampleIds.every(isPending))
    .map((rule) => ({ ...rule, sampleIds: rule.sampleIds.filter((id) => !isPending(id)) }));
  const fresh = pending.filter(({ retired }) => !retired);
  const caller = {
    ...callerFor(services, { shop }, shop.locale),
    signal: new AbortController().signal,
  };
  const ask = askerFor(caller, {
    allowedMs: MODEL_MS,
    replyTokens: Math.min(2000, Math.floor(settings.contextTokens / 4)),
  });
  const { rules, taken, contradictions, writtenBy } = await foldSamples(
    standing,
    fresh,
    settings.contextTokens / 2,
    ask,
  );

  const folded = Object.fromEntries([
    ...Object.entries(base.folded).filter(([id]) => !isPending(id)),
    ...fresh.filter(({ id }) => taken.includes(id)).map(({ id, revision }) => [id, revision]),
  ]);
  const content = { rules, folded, conflicts: contradictions, writtenBy };
  return addDraft(db, shop.id, content, { baseVersion: shop.guideVersion, author: displayName });
}

/** A replay of the old words would mislead, so it goes. */
export function editDraft(
  db: Database,
  id: string,
  given: (Omit<Rule, "id"> & { id?: string })[],
): Promise<void> {
  const seen = new Set<string>();
  const rules = given.map(({ id: ruleId, text, sampleIds }) => {
    const unique = ruleId && !seen.has(ruleId) ? storable(ruleId) : randomUUID();
    seen.add(unique);
    return { id: unique, text: storable(text), sampleIds };
  });
  return db.transaction(async (tx) => {
    await requireDraft(tx, id);
    await tx.query(sql`update guides set rules = ${JSON.stringify(rules)} where id = ${id}`);
    await tx.query(sql`delete from replays where guide_id = ${id}`);
  });
}

export function discardDraft(db: Database, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await requireDraft(tx, id);
    await tx.query(sql`delete from guides where id = ${id}`);
  });
}

async function requireDraft(tx: Queryable, id: string): Promise<void> {
  await tx.query(sql`select from guides where id = ${id} for update`);
  if ((await getGuideRow(tx, id)).version === null) return;
  throw new Refusal("conflict", "A published version never changes; make a new draft.");
}

import { guideLimit, guideTokens, mergeRules } from "@askshelf/agent";
import type { Actor } from "../access/caller.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import {
  addDraft,
  contentOfVersion,
  findVersion,
  type GuideContent,
  getGuideRow,
} from "./guide-rows.ts";
import { markTeachingChanged } from "./teaching-cache.ts";

/** What a colleague has published since the draft was made stays. Publishing twice does nothing. */
export function publishGuide(
  { db, settings }: Services,
  shopId: string,
  id: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const currentVersion = await lockGuide(tx, shopId);
    await tx.query(sql`select from guides where id = ${id} for update`);
    const draft = await getGuideRow(tx, id);
    if (draft.version !== null) return;

    const base = await contentOfVersion(tx, shopId, draft.baseVersion);
    const current = await contentOfVersion(tx, shopId, currentVersion);
    const isAlone = draft.baseVersion === currentVersion;
    const rules = isAlone ? draft.rules : mergeRules(base.rules, draft.rules, current.rules);
    const [tokens, limit] = [guideTokens(rules), guideLimit(settings.contextTokens)];
    if (tokens > limit) {
      throw new Refusal(
        "too_large",
        `The guide would take ${tokens} tokens of at most ${limit}; shorten or remove rules.`,
      );
    }
    await tx.query(sql`
      update guides
      set rules = ${JSON.stringify(rules)},
        folded = ${JSON.stringify(mergeFolded(base, draft, current))}
      where id = ${id}`);
    await makeCurrent(tx, shopId, id, currentVersion);
  });
}

/** Publishes a copy of `version`, by default the one before the current. Returns the copy's id. */
export function rollBackGuide(
  { db }: Services,
  { shop, displayName }: Actor,
  version?: number,
): Promise<string> {
  return db.transaction(async (tx) => {
    const currentVersion = await lockGuide(tx, shop.id);
    const restoredVersion = version ?? (await versionBefore(tx, shop.id, currentVersion));
    const content = await contentOfVersion(tx, shop.id, restoredVersion);
    const id = await addDraft(tx, shop.id, content, {
      baseVersion: currentVersion,
      restoredVersion,
      author: displayName,
    });
    await makeCurrent(tx, shop.id, id, currentVersion);
    return id;
  });
}

/** Rolling back twice goes further back, and does not undo the first. */
async function versionBefore(tx: Queryable, shopId: string, version: number): Promise<number> {
  const guide = await findVersion(tx, shopId, version);
  if (!guide) throw new Refusal("invalid_request", "There is no earlier guide to go back to.");
  return guide.restoredVersion === null
    ? guide.baseVersion
    : versionBefore(tx, shopId, guide.restoredVersion);
}

/** Returns the current version. */
async function lockGuide(tx: Queryable, shopId: string): Promise<number> {
  await markTeachingChanged(tx, shopId);
  const statement = sql`select guide_version as version from shops where id = ${shopId}`;
  return (await queryOne<{ version: number }>(tx, statement)).version;
}

async function makeCurrent(
  tx: Queryable,
  shopId: string,
  id: string,
  currentVersion: number,
): Promise<void> {
  await tx.query(sql`
    update guides
    set version = ${currentVersion + 1}, base_version = ${currentVersion}, published_at = now()
    where id = ${id}`);
  await tx.query(sql`update shops set guide_version = ${currentVersion + 1} where id = ${shopId}`);
}

function mergeFolded(
  base: GuideContent,
  draft: GuideContent,
  current: GuideContent,
): GuideContent["folded"] {
  const ids = Object.keys({ ...current.folded, ...draft.folded });
  const entries = ids.map((id) => [
    id,
    (draft.folded[id] === base.folded[id] ? current : draft).folded[id],
  ]);
  return Object.fromEntries(entries.filter(([, revision]) => revision !== undefined));
}

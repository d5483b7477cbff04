import { diffRules, findContradictions, guideLimit, guideText, guideTokens } from "@askshelf/agent";
import type { Guide, GuideState } from "@askshelf/protocol";
import { sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import {
  findVersion,
  type GuideRow,
  getGuideRow,
  listGuides,
  rulesOfVersion,
  samplesNotIn,
} from "./guide-rows.ts";

export async function getGuide(services: Services, id: string): Promise<Guide> {
  return present(services, await getGuideRow(services.db, id));
}

export async function getGuideState(services: Services, shop: Shop): Promise<GuideState> {
  const { db } = services;
  const row = await findVersion(db, shop.id, shop.guideVersion);
  return {
    current: row ? await present(services, row) : null,
    drafts: await listGuides(db, shop.id, { drafts: true }),
    versions: await listGuides(db, shop.id, { drafts: false }),
    newSamples: (await samplesNotIn(db, shop.id, row?.folded ?? {})).length,
  };
}

async function present({ db, settings }: Services, row: GuideRow): Promise<Guide> {
  const { shopId, folded, conflicts, rules: stored, ...summary } = row;
  const base = await rulesOfVersion(db, shopId, row.baseVersion);
  const linked = [...stored, ...base].flatMap(({ sampleIds }) => sampleIds);
  // A sample goes when its shopper is erased.
  const left = await db.query<{ id: string; question: string }>(sql`
    select id, lesson ->> 'question' as question from samples
    where shop_id = ${shopId} and id = any(${linked})`);
  const questions = Object.fromEntries(left.map(({ id, question }) => [id, question]));
  const rules = stored.map((rule) => ({
    ...rule,
    sampleIds: rule.sampleIds.filter((id) => id in questions),
  }));

  const standing = conflicts.filter(({ ruleIds }) =>
    ruleIds.every((id) => rules.some((rule) => rule.id === id)),
  );
  const found = findContradictions(rules).filter(
    ({ ruleIds }) => !standing.some((one) => ruleIds.every((id) => one.ruleIds.includes(id))),
  );
  const [replay] = await db.query<{ id: string }>(sql`
    select id from replays where guide_id = ${row.id} order by created_at desc limit 1`);
  return {
    ...summary,
    rules,
    text: guideText(rules),
    diff: diffRules(base, rules),
    questions,
    contradictions: [...standing, ...found],
    tokens: guideTokens(rules),
    limitTokens: guideLimit(settings.contextTokens),
    samplesLeft: (await samplesNotIn(db, shopId, folded)).length,
    replayId: replay?.id ?? null,
  };
}

import { guideText } from "@askshelf/agent";
import { callerFor } from "../channels/caller.ts";
import { isOffline } from "../channels/channels.ts";
import { queryOne, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { lockShop } from "../shops/lock-shop.ts";
import type { Shop } from "../shops/shops.ts";
import { Tally } from "../spend/tally.ts";
import { attemptSample } from "./attempt-sample.ts";
import { getGuideRow, rulesOfVersion } from "./guide-rows.ts";
import { endReplay, REPLAY_STATUS } from "./replay-rows.ts";
import {
  NO_LESSONS,
  readActiveLessons,
  type SampleLesson,
  type Teaching,
} from "./teaching-cache.ts";

interface Run {
  id: string;
  shop: Shop;
  samples: SampleLesson[];
  before: Teaching;
  after: Teaching;
  maxTokens: number;
}

/**
 * Starts asking every sample's question under the old guide and the new. Returns the replay's id.
 */
export async function startReplay(
  services: Services,
  shop: Shop,
  guideId: string,
  maxTokens: number,
): Promise<string> {
  const { db, instance, afterwork } = services;
  const guide = await getGuideRow(db, guideId);
  const oldRules = await rulesOfVersion(
    db,
    shop.id,
    guide.version === null ? shop.guideVersion : guide.baseVersion,
  );
  const samples = await readActiveLessons(db, shop.id);
  if (samples.length === 0) throw new Refusal("invalid_request", "There are no samples to replay.");

  // A model gets no examples, or it would only be copying the sample that it is tested on.
  const offline = isOffline(services, shop);
  const lessons = offline ? (await services.teaching.of(shop)).lessons : NO_LESSONS;
  const id = await db.transaction(async (tx) => {
    await lockShop(tx, shop.id);
    const running = await tx.query(
      sql`select from replays where shop_id = ${shop.id} and ${REPLAY_STATUS} = 'running'`,
    );
    if (running.length > 0) {
      throw new Refusal("conflict", "A replay is running; wait for it, or stop it.");
    }
    const statement = sql`
      insert into replays (shop_id, guide_id, instance, offline, total)
      values (${shop.id}, ${guideId}, ${instance.id}, ${offline}, ${samples.length})
      returning id`;
    return (await queryOne<{ id: string }>(tx, statement)).id;
  });

  const before = { guide: guideText(oldRules), lessons };
  const run = {
    id,
    shop,
    samples,
    maxTokens,
    before,
    after: { guide: guideText(guide.rules), lessons },
  };
  afterwork.add(`replay ${id}`, (signal) =>
    replay(services, run, signal).finally(() => endReplay(db, id, "failed")),
  );
  return id;
}

async function replay(services: Services, run: Run, signal: AbortSignal): Promise<void> {
  const { db } = services;
  const { id, shop } = run;
  const usual = callerFor(services, { shop }, shop.locale);
  const tally = new Tally(services, usual.meter, run.maxTokens);
  // One channel alone: a stand-in's answer would pass for the guide's doing.
  const caller = { ...usual, channels: usual.channels.slice(0, 1), meter: tally, signal };

  for (const { id: sampleId, lesson } of run.samples) {
    const [before, after] = await Promise.all(
      [run.before, run.after].map((teaching) =>
        attemptSample(services, shop, caller, lesson, teaching),
      ),
    );
    signal.throwIfAborted();
    const goesOn = await db.query(sql`
      update replays set tokens = ${tally.tokens}, cost = ${tally.cost}
      where id = ${id} and status = 'running'
      returning id`);
    if (goesOn.length === 0) return;
    if (tally.isCapped) return endReplay(db, id, "capped");
    await db.query(sql`
      insert into replay_results (replay_id, sample_id, before, after)
      select ${id}, id, ${JSON.stringify(before)}, ${JSON.stringify(after)}
      from samples
      where id = ${sampleId}`);
  }
  await endReplay(db, id, "done");
}

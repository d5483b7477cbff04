// Traffic on two instances, and every fault in the middle of it. TEST_SEED fixes the order of the
// faults and each actor's choices; the machine decides how they interleave.
import { findPostgres } from "@askshelf/testkit";
import pLimit from "p-limit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chanceFor, SEED } from "./chance.ts";
import {
  acrossShops,
  garbledReplies,
  lostOrDoubled,
  overdueTurns,
  readMessages,
  unsettled,
} from "./checks.ts";
import { FAULTS } from "./faults.ts";
import { until } from "./patience.ts";
import { SHOPS } from "./shops.ts";
import { setStage } from "./stage.ts";
import { startTraffic } from "./traffic.ts";

/** Each round has every fault once. */
const ROUNDS = Number(process.env.TEST_FAULT_ROUNDS ?? 1);
/** The model's hang lasts most of a turn's time, so the quick form has little of it. */
const { shoppers, turnSeconds } =
  ROUNDS > 1 ? { shoppers: 12, turnSeconds: 45 } : { shoppers: 9, turnSeconds: 8 };

function schedule() {
  const chance = chanceFor("faults");
  return Array.from({ length: ROUNDS }, () => chance.shuffled(Object.keys(FAULTS)))
    .flat()
    .map((name) => ({
      name,
      instance: chance.below(2),
      delayMs: 100 + chance.below(200),
      isHarsh: chance.happens(0.5),
    }));
}

describe.skipIf(!findPostgres())(`under faults, with seed ${SEED}`, () => {
  const stops = [];
  const struck = [];
  const answers = new Map();
  let stage, traffic, rows;

  const giveUp = (error) => traffic.stuck.push(error.message);

  async function settle(when) {
    traffic.isPaused = true;
    let left = [];
    const isSettled = async () => {
      left = await unsettled(stage, traffic);
      return left.length === 0;
    };
    await until("all is settled", isSettled, 200).catch(() =>
      traffic.stuck.push(...left.map((what) => `${when}: ${what}`)),
    );
  }

  async function askAgain(visit) {
    const asked = await visit.ask();
    // On a busy machine.
    const isLate = asked.error?.code === "turn_timeout";
    const { status, text, error } = isLate ? await visit.retry(asked) : asked;
    if (status !== "answered") throw new Error(`"${text}" is ${status}: ${error?.code}`);
    answers.set(visit, await visit.client.getConversation(visit.id));
  }

  beforeAll(
    async () => {
      console.log(`Seed ${SEED}: ${ROUNDS} of each fault, ${shoppers} shoppers at once.`);
      stage = await setStage(stops, { turnSeconds });
      traffic = startTraffic(stage, shoppers);
      stops.push(traffic.end);

      for (const plan of schedule()) {
        if (traffic.stuck.length > 0) break;
        traffic.isPaused = false;
        await FAULTS[plan.name](stage, plan, traffic).then(
          (countHits) => struck.push({ ...plan, countHits }),
          giveUp,
        );
        if (traffic.isPaused) await settle(`After ${plan.name}`);
      }
      await settle("At the end");
      const limit = pLimit(shoppers);
      await Promise.all(traffic.visits.map((visit) => limit(() => askAgain(visit).catch(giveUp))));
      await settle("After the last questions");
      rows = await readMessages(stage);

      const counts = await stage.query(`
      select role || coalesce(' ' || channel, '') as kind, count(*) from messages group by 1
      union all select 'turns ' || coalesce(error_code, status), count(*) from turns group by 1
      union all select 'conversations', count(*) from conversations order by 1`);
      console.log(counts.map(({ kind, count }) => `${kind}: ${count}`).join(", "));
    },
    300_000 + ROUNDS * 120_000,
  );

  afterAll(async () => {
    for (const stop of stops.reverse()) await stop();
  });

  test("each fault hit work in flight", async () => {
    const missed = [];
    for (const { name, countHits } of struck) if (!(await countHits())) missed.push(name);
    expect(missed).toEqual([]);
    expect(struck).toHaveLength(ROUNDS * Object.keys(FAULTS).length);
  });

  test("no acknowledged message is lost or doubled", () => {
    expect(lostOrDoubled(traffic, rows, answers)).toEqual([]);
    expect(traffic.clerks.flatMap(({ sent }) => sent)).not.toEqual([]);
  });

  test("no reply's text is doubled or mixed, as stored or as shown", () => {
    expect(garbledReplies(stage, traffic, rows)).toEqual([]);
    expect(traffic.visits.some(({ previews }) => previews.size > 0)).toBe(true);
  });

  test("no conversation is stuck", async () => {
    expect([...traffic.stuck, ...(await overdueTurns(stage))]).toEqual([]);
  });

  test("nothing crosses from one shop to another", async () => {
    expect(await acrossShops(stage)).toEqual([]);
    const cards = JSON.stringify(rows.map(({ cards }) => cards));
    for (const shop of SHOPS) expect(cards).toContain(`${shop} tea`);
  });
});

import { setTimeout as sleep } from "node:timers/promises";
import { Clerk } from "./clerk.ts";
import { SHOPS } from "./shops.ts";
import { Visit } from "./visit.ts";

const ACTS_PER_VISIT = 8;

/** Shoppers who come and go, and each shop's clerk. */
export function startTraffic(stage, shoppers) {
  let isOver = false;
  const traffic = {
    visits: [],
    clerks: SHOPS.map((shop) => new Clerk(stage, shop)),
    /** Whatever somebody waited for in vain. */
    stuck: [],
    /** While set, no shopper begins anything. */
    isPaused: false,
    acting: 0,
    end() {
      isOver = true;
      for (const one of [...traffic.visits, ...traffic.clerks]) one.leave();
    },
  };
  const giveUp = (error) => traffic.stuck.push(error.message);

  async function shop(place) {
    for (let number = place; !isOver; number += shoppers) {
      const visit = new Visit(stage, SHOPS[place % SHOPS.length], number);
      traffic.visits.push(visit);
      for (let acts = 0; acts < ACTS_PER_VISIT; acts++) {
        await visit.chance.pause(800);
        while (traffic.isPaused && !isOver) await sleep(50);
        if (isOver) return;
        traffic.acting++;
        await visit.act().catch(giveUp);
        traffic.acting--;
      }
    }
  }

  for (let place = 0; place < shoppers; place++) void shop(place);
  for (const clerk of traffic.clerks) clerk.work().catch(giveUp);
  return traffic;
}

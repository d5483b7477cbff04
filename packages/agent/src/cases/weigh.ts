import type { Reading } from "./reading.ts";
import * as doubts from "./signals/doubts.ts";
import { NARRATION, OWN_DEALING, PERSONAL, SHOP_MATTER, SHOP_WORK } from "./signals/stake.ts";
import * as troubles from "./signals/troubles.ts";

type Weights = [signal: RegExp, points: number][];

const TROUBLES: Weights = [
  [troubles.BAD_GOODS, 2],
  [troubles.BAD_HANDLING, 2],
  [troubles.ANGER, 2],
  [troubles.BROKEN_PROMISE, 2],
  [troubles.LONG_WAIT, 2],
  [troubles.DENIAL, 1],
  [troubles.CONTRAST, 1],
  [troubles.TIME_PASSING, 1],
  [troubles.REPETITION, 1],
  [troubles.DEMAND, 1],
  [troubles.BLAME, 1],
];

const DOUBTS: Weights = [
  [doubts.SHOPPING, 3],
  [doubts.CONTENT, 3],
  [doubts.NOT_THE_SHOP, 3],
  [doubts.HEALTH, 2],
];

/**
 * How much a message reads as a grievance. No one word is enough: shoppers also replace broken
 * things, and ask whether parcels come late. Each signal counts once, and none without a stake.
 */
export function weigh(reading: Reading): number {
  const { states, has } = reading;
  const stake = stakeIn(reading);
  if (stake === 0) return 0;
  const telling = onlyTells(reading) ? 1 : 0;
  // "Can I exchange it?" is an errand, unless it arrived broken.
  const errand = has(doubts.ERRAND) && !states(troubles.BAD_GOODS) ? 2 : 0;
  return stake + telling + total(TROUBLES, states) - total(DOUBTS, has) - errand;
}

export function onlyTells(reading: Reading): boolean {
  return reading.states(NARRATION) && !asks(reading);
}

function asks({ has, isLoneQuestion }: Reading): boolean {
  return isLoneQuestion || has(doubts.ASKING);
}

/** 2 for a dealing of the shopper's own with the shop, and 1 for what may be one. */
export function stakeIn(reading: Reading): number {
  const { states, has } = reading;
  if (states(OWN_DEALING)) return 2;
  if (states(SHOP_WORK)) return asks(reading) ? 1 : 2;
  if (!onlyTells(reading) || has(doubts.HEALTH)) return 0;
  const namesFault = [troubles.BAD_GOODS, troubles.BAD_HANDLING, troubles.BROKEN_PROMISE].some(
    states,
  );
  return states(SHOP_MATTER) || (namesFault && !has(PERSONAL)) ? 1 : 0;
}

function total(weights: Weights, isFound: (signal: RegExp) => boolean): number {
  return weights.reduce((sum, [signal, points]) => sum + (isFound(signal) ? points : 0), 0);
}

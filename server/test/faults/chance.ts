import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

export const SEED = process.env.TEST_SEED ?? "1";

/** Each name has its own sequence, so that no actor's choices depend on another's timing. */
export function chanceFor(name) {
  let drawn = 0;
  const next = () =>
    createHash("sha256").update(`${SEED} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    happens: (probability) => next() < probability,
    pause: (mostMs) => sleep(below(mostMs)),
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

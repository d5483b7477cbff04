import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 40_000;

/** Resolves with the first truthy result of `look`. An error counts as "not yet". */
export async function until(what, look, everyMs = 25) {
  const end = Date.now() + PATIENCE_MS;
  let failure = "";
  while (Date.now() < end) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      failure = ` (${error.message})`;
    }
    await sleep(everyMs);
  }
  throw new Error(`Waited in vain until ${what}${failure}`);
}

/** Tries again after each error, as a person does. */
export const insist = (what, act) => until(what, () => act().then(() => true), 300);

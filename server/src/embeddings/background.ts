import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../errors.ts";
import { type Repeating, repeat } from "../instance/repeat.ts";
import { withoutQuoted } from "../log.ts";
import type { Services } from "../services.ts";
import type { Embedder } from "./embedder.ts";
import { fillSpace } from "./fill-space.ts";
import { claimUnfinishedSpaces } from "./spaces.ts";

const LOOK_EVERY_MS = 1_000;
const LONGEST_PAUSE_MS = 60_000;

/** Keeps every shop's vectors up to date. Shops take turns, so a large one holds up no other. */
export function startEmbedding({ db, instance, log }: Services, embedder: Embedder): Repeating {
  const { model, dimensions: requested } = embedder.settings;
  const fillings = new Map<number, AsyncGenerator<void>>();
  let dimensions: number | undefined;
  let failures = 0;

  const work = async (signal: AbortSignal): Promise<void> => {
    dimensions ??= await embedder.measure(signal);
    const kind = { model, dimensions, dimensionsRequested: requested !== undefined };
    do {
      for (const space of await claimUnfinishedSpaces(db, kind, instance.id)) {
        if (!fillings.has(space.id)) {
          fillings.set(space.id, fillSpace({ db, embedder, space, signal }));
        }
      }
      for (const [id, filling] of fillings) {
        // One that throws is done too, and begins again when its space is next claimed.
        if ((await filling.next()).done) fillings.delete(id);
        else failures = 0;
      }
    } while (fillings.size > 0 && !signal.aborted);
  };

  return repeat(
    LOOK_EVERY_MS,
    (signal) =>
      work(signal).catch(async (error) => {
        signal.throwIfAborted();
        log.warn(
          `Embedding is paused, and will be tried again: ${withoutQuoted(messageOf(error))}`,
        );
        await sleep(Math.min(500 * 2 ** failures++, LONGEST_PAUSE_MS), null, { signal });
      }),
    (err) => log.error({ err }, "Embedding failed."),
  );
}

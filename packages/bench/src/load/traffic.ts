import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../report.ts";
import { type Asker, Refused, Shopper } from "./client.ts";
import type { Rig } from "./rig.ts";
import { PROVIDER_DELAY_MS, PROVIDER_WRITING_MS } from "./script.ts";

export const ASKS_EVERY_MS = 10_000;
export const MOST_ADDED_MS = 800;
const WARM_UP_SECONDS = 60;

export interface Outcome {
  /** For each answer: the time to its first text, less the provider's own delays. */
  addedMs: number[];
  /** The same for its end. */
  addedToEndMs: number[];
  /** For each 503 with `Retry-After`: how long it took to come. */
  refusedMs: number[];
  errors: unknown[];
}

/**
 * Each shopper asks by the clock, evenly spread. A question is timed from when it was due, so a
 * server that falls behind gets no less traffic for it.
 */
export async function askSteadily(shoppers: Asker[], seconds: number): Promise<Outcome> {
  const outcome: Outcome = { addedMs: [], addedToEndMs: [], refusedMs: [], errors: [] };
  const start = performance.now();
  const talk = async (shopper: Asker, place: number): Promise<void> => {
    const first = start + (ASKS_EVERY_MS * place) / shoppers.length;
    for (let due = first; due < start + seconds * 1000; due += ASKS_EVERY_MS) {
      await sleep(Math.max(due - performance.now(), 0));
      const sentAt = performance.now();
      try {
        outcome.addedMs.push((await shopper.ask()) - due - PROVIDER_DELAY_MS);
        outcome.addedToEndMs.push(
          performance.now() - due - PROVIDER_DELAY_MS - PROVIDER_WRITING_MS,
        );
      } catch (error) {
        if (error instanceof Refused) outcome.refusedMs.push(performance.now() - sentAt);
        else outcome.errors.push(error);
      }
    }
  };
  await Promise.all(shoppers.map(talk));
  if (outcome.errors.length > 0) console.error(outcome.errors[0]);
  return outcome;
}

/** A busy day builds up, and Node compiles the hot code meanwhile. */
export async function warmUp(rig: Rig, count: number): Promise<void> {
  await askSteadily(await Shopper.crowd(rig.url, count / 2), 10);
  await askSteadily(await Shopper.crowd(rig.url, count), WARM_UP_SECONDS);
}

export function isServed({ addedMs, refusedMs, errors }: Outcome, withinMs: number): boolean {
  return refusedMs.length + errors.length === 0 && percentile(addedMs, 95) < withinMs;
}

export const OUTCOME_HEADER = [
  "Answered",
  "Refused",
  "Errors",
  "Added, median",
  "Added, p95",
  "Added to the end, p95",
];

export function cellsOf({ addedMs, addedToEndMs, refusedMs, errors }: Outcome): string[] {
  return [
    ...[addedMs, refusedMs, errors].map(({ length }) => String(length)),
    ...[50, 95].map((rank) => `${Math.round(percentile(addedMs, rank))} ms`),
    `${Math.round(percentile(addedToEndMs, 95))} ms`,
  ];
}

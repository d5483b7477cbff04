// Shoppers who each ask every 10 s, of a provider that takes its time as a real one does.
import { availableParallelism } from "node:os";
import { printTable } from "../report.ts";
import { Shopper } from "./client.ts";
import { megabytes, stolenMs } from "./processes.ts";
import { type ModeOptions, Rig } from "./rig.ts";
import {
  ASKS_EVERY_MS,
  askSteadily,
  cellsOf,
  isServed,
  MOST_ADDED_MS,
  OUTCOME_HEADER,
  warmUp,
} from "./traffic.ts";
import { inMs } from "./turn-cost.ts";

const HEADER = [
  "Turns a second",
  ...OUTCOME_HEADER,
  "Server's CPU a turn",
  "Database's",
  "Taken by the host",
  "Memory",
];
const TO_BEAT_PER_CORE = 30;

const shoppersFor = (turnsPerSecond: number): number => (turnsPerSecond * ASKS_EVERY_MS) / 1000;

async function measure(
  rig: Rig,
  count: number,
  seconds: number,
): Promise<{ holds: boolean; row: string[] }> {
  const crowd = await Shopper.crowd(rig.url, count);
  const readCpu = (): Record<"server" | "database" | "host", number> => ({
    ...rig.cpu(),
    host: stolenMs(),
  });
  const before = readCpu();
  const outcome = await askSteadily(crowd, seconds);
  await rig.settled();
  const after = readCpu();
  const perTurn = (part: keyof typeof after): string =>
    inMs((after[part] - before[part]) / outcome.addedMs.length);
  return {
    holds: isServed(outcome, MOST_ADDED_MS),
    row: [
      ...[String(count / shoppersFor(1)), ...cellsOf(outcome)],
      ...[
        perTurn("server"),
        perTurn("database"),
        perTurn("host"),
        `${megabytes(rig.pid, "VmHWM")} MB`,
      ],
    ],
  };
}

export async function shoppers({ size = 1000, embedded }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ paced: true, embedded });
  await warmUp(rig, size / 2);
  const { holds, row } = await measure(rig, size, 60);
  printTable(HEADER, [row]);
  return holds;
}

/** Starts at four times `size` turns a second, and adds `size` every 20 s while that holds. */
export async function ramp({ embedded, size = embedded ? 5 : 10 }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ paced: true, embedded });
  await warmUp(rig, shoppersFor(4 * size));
  const rows: string[][] = [];
  let most = 0;
  for (let rate = 4 * size; ; rate += size) {
    const { holds, row } = await measure(rig, shoppersFor(rate), 20);
    rows.push(row);
    if (!holds) break;
    most = rate;
  }
  printTable(HEADER, rows);
  const perCore = most / availableParallelism();
  console.log(`It held ${most} turns a second, which is ${perCore} for each core.`);
  // The embedded database has a ceiling to report, and no figure to beat.
  return perCore > (embedded ? 0 : TO_BEAT_PER_CORE);
}

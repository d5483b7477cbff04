import { percentile, printTable } from "../report.ts";
import { Shopper } from "./client.ts";
import { megabytes } from "./processes.ts";
import { type ModeOptions, Rig } from "./rig.ts";
import { askSteadily, cellsOf, isServed, OUTCOME_HEADER, warmUp } from "./traffic.ts";

const QUIET_SHOPPERS = 30;
const SECONDS = 30;
/** The shops share one thread and one database, so the quiet one is slowed, but is served. */
const MOST_ADDED_MS = 5000;
const LONGEST_REFUSAL_MS = 2000;

/** One shop gets far more questions than the server can answer, and another a few. */
export async function fair({ size = 3000, embedded }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ paced: true, embedded });
  await rig.addShop("quiet");
  const few = await Shopper.crowd(rig.url, QUIET_SHOPPERS, "quiet");
  const many = await Shopper.crowd(rig.url, size);

  await warmUp(rig, 400);
  const alone = await askSteadily(few, 20);
  const [quiet, flood] = await Promise.all([askSteadily(few, SECONDS), askSteadily(many, SECONDS)]);
  printTable(
    ["Shop", ...OUTCOME_HEADER],
    [
      ["Quiet, alone", ...cellsOf(alone)],
      ["Quiet, beside the flood", ...cellsOf(quiet)],
      ["Flooded", ...cellsOf(flood)],
    ],
  );
  if (flood.refusedMs.length === 0) throw new Error("That was no flood; raise --size.");
  const [median = 0, slow = 0] = [50, 95].map((rank) =>
    Math.round(percentile(flood.refusedMs, rank)),
  );
  console.log(`A refusal took ${median} ms at the median, and ${slow} ms at p95.`);
  console.log(`The server's memory peaked at ${megabytes(rig.pid, "VmHWM")} MB.`);
  return isServed(quiet, MOST_ADDED_MS) && flood.errors.length === 0 && slow < LONGEST_REFUSAL_MS;
}

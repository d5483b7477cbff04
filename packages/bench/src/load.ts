// Usage: npx tsx packages/bench/src/load.ts MODE [--size N] [--paced] [--embedded]
// It needs Linux, a built server and PostgreSQL's programs. docs/benchmarks.md explains the modes.
import { parseArgs } from "node:util";
import { cpu } from "./load/cpu.ts";
import { fair } from "./load/fair.ts";
import { history } from "./load/history.ts";
import { idle, soak, stall } from "./load/memory.ts";
import { type ModeOptions, tearDown } from "./load/rig.ts";
import { ramp, shoppers } from "./load/shoppers.ts";

/** Resolves to whether its target was met. */
type Mode = (options: ModeOptions) => Promise<boolean>;

const MODES: Record<string, Mode> = { cpu, shoppers, ramp, fair, idle, soak, stall, history };
const LONGEST_RUN_MS = 45 * 60_000;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string" }, paced: { type: "boolean" }, embedded: { type: "boolean" } },
});
const mode = MODES[positionals[0] ?? ""];
if (!mode) throw new Error(`Name a mode: ${Object.keys(MODES).join(", ")}.`);

async function end(hasPassed: boolean): Promise<never> {
  await tearDown();
  process.exit(hasPassed ? 0 : 1);
}

function fail(reason: unknown): Promise<never> {
  console.error(reason);
  return end(false);
}

setTimeout(fail, LONGEST_RUN_MS, "The run took too long.");
process.once("SIGINT", fail).once("SIGTERM", fail);
await mode({ ...values, size: Number(values.size) || undefined }).then(end, fail);

// Runs the fact check on true and false statements about products of real catalogs:
//   npx tsx packages/bench/src/fact-check.ts DATA_FOLDER [--seed N] [--held-out] [--misses]
//     [--file WORDINGS] [--each N] [--uncut]
// --held-out takes the wordings that the check was not mended against. --misses lists the wrong verdicts.
// For a quick run: --file takes one file of wordings, --each fills each wording N times, and --uncut
// streams each statement only whole.
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { ClauseGate, type Evidence } from "../../agent/src/fact-check/index.ts";
import { loadShops, seeded } from "./fact-check/shops.ts";
import { generate, type Statement } from "./fact-check/statements.ts";
import { loadWordings } from "./fact-check/wordings.ts";

const RANDOM_CUTS = 2;
const TURNS = 300;
const CHUNKS = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    "held-out": { type: "boolean", default: false },
    file: { type: "string" },
    each: { type: "string", default: "12" },
    uncut: { type: "boolean" },
    misses: { type: "boolean" },
  },
});
const [folder] = positionals;
if (!folder) throw new Error("Usage: npx tsx packages/bench/src/fact-check.ts DATA_FOLDER");

const random = seeded(Number(values.seed));
const shops = await loadShops(folder);
const wordings = values.file
  ? await readFile(values.file, "utf8")
  : await loadWordings(values["held-out"]);
const statements = generate(wordings, shops, Number(values.each), random);
const results = statements.map((statement) => ({ ...statement, ...judge(statement) }));

console.log("Statements:\n");
printTable(results);
console.log("\nWordings, each wrong if any of its statements is:\n");
printTable(byWording());
console.log();

printCost("products that no turn has read", true);
printCost("products read before", false);

if (!values.uncut)
  console.log(`Outcomes that vary with the chunks: ${results.filter((one) => one.varies).length}`);

if (values.misses) printMisses();

function stream(chunks: string[], evidence: Evidence): { shown: string; reason?: string } {
  const gate = new ClauseGate(evidence);
  const shown = chunks.map((chunk) => gate.push(chunk)).join("") + gate.end();
  return { shown, reason: gate.finding?.reason };
}

/** Streams the text whole, cut at every character, and cut in two at a few random places. */
function judge({ text, evidence, isTrue }: Statement) {
  const whole = stream([text], evidence);
  const chars = text.split("");
  const places = Array.from({ length: RANDOM_CUTS }, () => Math.floor(random() * text.length));
  const cuts = [chars, ...places.map((at) => [text.slice(0, at), text.slice(at)])];
  const varies =
    !values.uncut &&
    cuts.some((chunks) => {
      const { shown, reason } = stream(chunks, evidence);
      return shown !== whole.shown || reason !== whole.reason;
    });
  return { varies, reason: whole.reason, isWrong: isTrue === (whole.reason !== undefined) };
}

function byWording(): typeof results {
  const wrongLast = results.toSorted((a, b) => Number(a.isWrong) - Number(b.isWrong));
  return [...new Map(wrongLast.map((one) => [one.wording, one])).values()];
}

function printTable(rows: typeof results): void {
  console.log("| Kind | False shown, en | False shown, zh | True held, en | True held, zh |");
  console.log("|---|---|---|---|---|");
  for (const kind of [...new Set(results.map((one) => one.kind)), "all"]) {
    const cells = [false, true].flatMap((isTrue) =>
      ["en", "zh"].map((language) => {
        const some = rows.filter(
          (one) =>
            [one.kind, "all"].includes(kind) && one.isTrue === isTrue && one.language === language,
        );
        const wrong = some.filter(({ isWrong }) => isWrong).length;
        return some[0]
          ? `${wrong}/${some.length} (${((100 * wrong) / some.length).toFixed(1)}%)`
          : "";
      }),
    );
    console.log(`| ${kind} | ${cells.join(" | ")} |`);
  }
}

/** Each turn has fresh copies of its products, as a real one does. A changed one is read anew. */
function printCost(label: string, areNew: boolean): void {
  const passing = results.filter((one) => one.isTrue && !one.isWrong);
  if (passing.length === 0) return;
  const costs: number[] = [];
  const times: number[] = [];
  let length = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    const { scene, evidence } = passing[Math.floor(random() * passing.length)] as Statement;
    const parts = scene.typicalReply;
    const size = Math.ceil(parts.length / CHUNKS);
    const chunks = parts.match(new RegExp(`.{1,${size}}`, "gs")) ?? [];
    const fresh = structuredClone(evidence);
    if (areNew) for (const product of fresh.products) product.image = `${turn}.png`;
    else stream(chunks, structuredClone(evidence));
    const [before, startedAt] = [process.cpuUsage(), performance.now()];
    const { reason } = stream(chunks, fresh);
    const elapsed = performance.now() - startedAt;
    const { user, system } = process.cpuUsage(before);
    // A reply that was cut short would look cheap.
    if (reason) continue;
    costs.push((user + system) / 1000);
    times.push(elapsed);
    length += parts.length;
  }
  const characters = Math.round(length / costs.length);
  console.log(`Per turn, ${label} (${costs.length} turns of about ${characters} characters):`);
  // The kernel books the time of V8's other threads in ticks of up to 4 ms, on whichever turn is
  // running. So the mean of the CPU is right, and its tail is better read from the elapsed time.
  console.log(`  CPU of all threads: ${summaryOf(costs)}`);
  console.log(`  Elapsed: ${summaryOf(times)}`);
}

function summaryOf(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(sorted.length * share)]?.toFixed(2) ?? "";
  const mean = (times.reduce((sum, time) => sum + time, 0) / times.length).toFixed(2);
  return `mean ${mean} ms, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

function printMisses(): void {
  const misses = results.filter(({ isWrong }) => isWrong);
  for (const wording of new Set(misses.map((one) => one.wording))) {
    const some = misses.filter((one) => one.wording === wording);
    const [{ isTrue, text, reason, scene, evidence }] = some as [(typeof some)[number]];
    const turn = [...evidence.shopperTexts, text.replaceAll("\n", "¶")].join(" >> ");
    console.log(`\n${some.length}× ${isTrue ? "HELD" : "SHOWN"} ${turn}`);
    console.log(`   ${reason ?? `A is ${scene.a.title}`}`);
  }
}

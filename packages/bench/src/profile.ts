// Runs the profile's rules on model-written shopper messages:
//   npx tsx packages/bench/src/profile.ts [--held-out] [--misses]
// --held-out takes the messages that the rules were not mended against. --misses lists the faults.
import { parseArgs } from "node:util";
import { judge, loadCases } from "./profile/cases.ts";

const { values } = parseArgs({
  options: { "held-out": { type: "boolean" }, misses: { type: "boolean" } },
});
const cases = await loadCases(values["held-out"] ? "held-out" : "fitted");
const results = cases.map((one) => ({ ...one, ...judge(one) }));

console.log("| Messages | Language | Wholly right | Facts found | Missed | Wrongly found |");
console.log("|---|---|---|---|---|---|");
for (const group of [...new Set(cases.map((one) => one.group)), "all"]) {
  for (const language of ["en", "zh"]) {
    const some = results.filter(
      (one) => [one.group, "all"].includes(group) && one.language === language,
    );
    const right = some.filter(({ missed, wrong }) => missed.length + wrong.length === 0);
    const counts = (["found", "missed", "wrong"] as const).map(
      (outcome) => some.flatMap((one) => one[outcome]).length,
    );
    console.log(
      `| ${[group, language, `${right.length}/${some.length}`, ...counts].join(" | ")} |`,
    );
  }
}

for (const { messages, missed, wrong } of values.misses ? results : []) {
  if (missed.length > 0) console.log(`MISSED ${missed.join(", ")} in: ${messages.join(" >> ")}`);
  if (wrong.length > 0) console.log(`WRONG ${wrong.join(", ")} in: ${messages.join(" >> ")}`);
}

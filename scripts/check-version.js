// Fails unless the tag is the version of all three packages, and that version is ready to publish.
import { existsSync, readFileSync } from "node:fs";

const [tag = ""] = process.argv.slice(2);
const version = tag.replace(/^v/, "");
const faults = [];

for (const file of ["package.json", "sdk/package.json", "widget/package.json"]) {
  const stated = JSON.parse(readFileSync(file, "utf8")).version;
  if (tag !== `v${stated}`) faults.push(`The tag is "${tag}", but ${file} has ${stated}.`);
}
if (!readFileSync("CHANGELOG.md", "utf8").split("\n").includes(`## ${version}`)) {
  faults.push(`CHANGELOG.md has no heading "## ${version}".`);
}
if (!existsSync(`server/test/operations/samples/${version}.backup`)) {
  faults.push(`${version} has no sample backup; run "npm run sample-backup".`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

import { readdirSync, readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");
const STRAY = /\.(map|log|tgz|tsbuildinfo)$|(?<!\.d)\.[cm]?tsx?$|(^|\/)(\.|tests?\/)/;
const LOCAL = /\/(home|Users)\/\w+\/[\w.]+\/|"resolved": "http|_authToken/;
const MOST_BYTES = 2_000_000;
const IMPORT =
  /^(?:import|export|\})[^"\n(=]*"([^".][^"]*)";$|\b(?:import|require\d*)\("([^".][^"]*)"\)/gm;

/** What must not be in a package, or is missing from it. `files` defaults to all in the folder. */
export function faultsOfPackage(folder: string, files = filesIn(folder)): string[] {
  const faults = ["README.md", "LICENSE"]
    .filter((file) => !files.includes(file))
    .map((file) => `${file} is missing`);
  const imported = new Set<string>();

  for (const file of files) {
    const text = readFileSync(join(folder, file), "latin1");
    if (STRAY.test(file)) faults.push(`${file} is stray`);
    if (text.length > MOST_BYTES) faults.push(`${file} is too large`);
    if (text.includes(`${ROOT}/`) || LOCAL.test(text)) faults.push(`${file} names a machine`);
    if (!/\.(c?js|d\.c?ts)$/.test(file)) continue;
    for (const [, stated, called] of text.matchAll(IMPORT)) {
      imported.add(/^(@[^/]+\/)?[^/]+/.exec(stated ?? called ?? "")?.[0] ?? "");
    }
  }

  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    if (!imported.has(name)) faults.push(`the dependency ${name} is unused`);
  }
  for (const name of imported) {
    if (!(isBuiltin(name) || name in dependencies)) faults.push(`${name} is no dependency`);
  }
  return faults;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (file) => !file.startsWith("node_modules") && statSync(join(folder, file)).isFile(),
  );
}

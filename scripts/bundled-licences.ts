import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Writes the licence of each package in the bundle to `file`, as those licences ask. */
export function bundledLicences(file: string): Plugin {
  return {
    name: "bundled-licences",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, [...folders].sort().map(notice).join("\n\n"));
      });
    },
  };
}

function notice(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  // A few packages have their licence only in their README.
  const [source] = [/^licen[cs]e/i, /^readme/i].flatMap((pattern) =>
    readdirSync(folder).filter((entry) => pattern.test(entry)),
  );
  return `===== ${name} ${version} (${license}) =====\n\n${source ? read(source) : ""}`;
}

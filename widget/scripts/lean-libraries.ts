import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";
import { type Constants, foldConstants } from "./fold-constants.ts";
import { UNUSED_IN_PREACT, UNUSED_IN_SIGNALS, USED_EXPORTS } from "./unused-features.ts";

type Library = keyof typeof USED_EXPORTS;

const folderOf = (name: Library) => dirname(dirname(createRequire(import.meta.url).resolve(name)));
const merged = (features: Record<string, Constants>): Constants =>
  Object.assign({}, ...Object.values(features));

/** Builds Preact and signals from their source, without the features that the widget never uses. */
export const leanLibraries: Plugin = {
  name: "lean-libraries",
  setup(esbuild) {
    const found = new Set<string>();
    const preact = merged(UNUSED_IN_PREACT);
    const signals = merged(UNUSED_IN_SIGNALS);

    esbuild.onResolve({ filter: /^(preact|preact\/hooks|@preact\/signals-core)$/ }, ({ path }) => ({
      path,
      namespace: "lean",
    }));
    esbuild.onLoad({ filter: /./, namespace: "lean" }, ({ path }) => ({
      contents: `export { ${USED_EXPORTS[path as Library]} } from "./index"`,
      resolveDir: join(folderOf(path as Library), "src"),
    }));
    esbuild.onLoad({ filter: /node_modules.@?preact\b/ }, ({ path }) => {
      const constants = path.startsWith(folderOf("preact")) ? preact : signals;
      const contents = foldConstants(path, readFileSync(path, "utf8"), constants, found);
      return { contents, loader: "default" };
    });
    esbuild.onEnd(() => ({
      errors: Object.keys({ ...preact, ...signals })
        .filter((expression) => !found.has(expression))
        .map((expression) => ({ text: `unused-features.ts: no library has "${expression}".` })),
    }));
  },
};

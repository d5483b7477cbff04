import { defineConfig, type Options } from "tsup";
import { bundledLicences } from "../scripts/bundled-licences.ts";
import { steadyShapes } from "../scripts/steady-shapes.ts";

// Every command loads these, and finding their many small files took much of its start.
// So they are development dependencies, but for zod, which the published types need.
const BUNDLED = /^(zod|pg|pino|commander|cli-progress|entities|ms|p-limit)(\/|$)/;
const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

// The private workspace packages are bundled in too; the other dependencies stay outside.
const command: Options = {
  entry: {
    index: "server/src/index.ts",
    cli: "server/src/cli.ts",
    "database-host": "server/src/database/embedded/host.ts",
    "catalog-worker": "server/src/catalog/jobs/worker.ts",
  },
  outDir: "server/dist",
  format: "esm",
  target: "node20",
  noExternal: [BUNDLED],
  external: ["pg-native"],
  banner: { js: REQUIRE },
  esbuildPlugins: [bundledLicences("server/dist/LICENSES.txt"), steadyShapes],
  clean: ["!pages/**", "!types/**"],
  sourcemap: true,
  silent: true,
  publicDir: "packages/search/dist",
};

const pages: Options = {
  entry: { chat: "server/src/chat-page/browser/chat.ts" },
  outDir: "server/dist/pages",
  format: "esm",
  platform: "browser",
  target: ["chrome111", "firefox115", "safari16.4"],
  minify: true,
  silent: true,
};

export default defineConfig([command, pages]);

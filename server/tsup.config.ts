import { defineConfig } from "tsup";

// The private workspace packages are bundled in; the root package's dependencies stay outside.
export default defineConfig({
  entry: {
    cli: "server/src/cli.ts",
    "database-host": "server/src/database/embedded/host.ts",
    "catalog-worker": "server/src/catalog/jobs/worker.ts",
  },
  outDir: "server/dist",
  format: "esm",
  target: "node20",
  clean: true,
  sourcemap: true,
  silent: true,
  publicDir: "packages/search/dist",
});

import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { findPostgres } from "./packages/testkit/src/programs.ts";

/** Files that use `vi.mock`, and so cannot share a worker. */
const ISOLATED = ["server/test/embedded/engine.test.ts"];

// Loading the code anew costs more than most files' tests, so files share workers and modules.
// A helper therefore registers its hooks in a function, not as it loads.
function project(name: string, include: string[], more = {}): TestProjectInlineConfiguration {
  const timeouts = { testTimeout: 90_000, hookTimeout: 120_000 };
  return { test: { name, include, isolate: false, unstubEnvs: true, ...timeouts, ...more } };
}

const onPostgres = project("postgres", ["server/test/*.test.ts"], {
  env: { TEST_DATABASE: "postgres" },
});

/** These are about the database itself, or reach every route. */
const ALWAYS_ON_BOTH = "database|route-table|events";
// The browser tests use the embedded database too, and repeating the rest on it takes minutes.
const repeatsAll = !findPostgres() || process.env.TEST_DATABASES === "both";
const leftToPostgres = repeatsAll ? [] : [`server/test/!(${ALWAYS_ON_BOTH}).test.ts`];

export default defineConfig({
  test: {
    globalSetup: "packages/testkit/src/global-setup.ts",
    // Tests often wait for a child process, so one more worker than two cores keeps both busy.
    maxWorkers: 3,
    projects: [
      project("packages", ["{packages/*,sdk,examples/*}/test/**/*.test.ts"]),
      project("widget", ["widget/test/**/*.test.ts"]),
      // Tests in the folders below `server/test` need no database, or only the embedded one.
      project("embedded", ["server/test/**/*.test.ts"], {
        exclude: [...ISOLATED, ...leftToPostgres],
      }),
      project("isolated", ISOLATED, { isolate: true }),
      ...(findPostgres() ? [onPostgres] : []),
    ],
  },
});

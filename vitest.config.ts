import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { findPostgres } from "./packages/testkit/src/programs.ts";

function project(name: string, include: string, more = {}): TestProjectInlineConfiguration {
  return {
    test: { name, include: [include], testTimeout: 90_000, hookTimeout: 120_000, ...more },
  };
}

const onPostgres = project("postgres", "server/test/*.test.ts", {
  env: { TEST_DATABASE: "postgres" },
});

export default defineConfig({
  test: {
    globalSetup: "packages/testkit/src/global-setup.ts",
    // Tests often wait for a child process, so one more worker than two cores keeps both busy.
    maxWorkers: 3,
    projects: [
      project("packages", "{packages/*,sdk,examples/*}/test/**/*.test.ts"),
      project("widget", "widget/test/**/*.test.ts"),
      // Tests in the folders below `server/test` need no database, or only the embedded one.
      project("embedded", "server/test/**/*.test.ts"),
      ...(findPostgres() ? [onPostgres] : []),
    ],
  },
});

import { defineConfig } from "vitest/config";

const shared = { testTimeout: 90_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: "packages",
          include: ["{packages/*,sdk,examples/*}/test/**/*.test.ts"],
        },
      },
      { test: { ...shared, name: "widget", include: ["widget/test/**/*.test.ts"] } },
    ],
  },
});

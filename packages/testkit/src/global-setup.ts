import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";
import { embeddedTemplate } from "./embedded-template.ts";
import { startPostgres } from "./postgres.ts";
import { findChromium, findNginx, findPostgres } from "./programs.ts";

export default async function setUp({ vitest }: TestProject): Promise<() => Promise<void>> {
  const postgresBin = findPostgres();
  const skipped = [
    !findChromium() && "the browser tests: no Chromium on PATH or in TEST_CHROMIUM",
    !findNginx() && "the tests behind a proxy: no nginx on PATH or in TEST_NGINX",
    !postgresBin &&
      "the tests on PostgreSQL: no version 17 with pgvector on PATH or in TEST_POSTGRES_BIN",
  ].filter(Boolean);
  if (process.env.CI && skipped.length > 0) throw new Error(`CI may not skip ${skipped[0]}.`);

  const tuning = fileURLToPath(new URL("short-lived.cjs", import.meta.url));
  process.env.TEST_NODE_OPTIONS = `--require ${JSON.stringify(tuning)}`;
  process.env.TEST_EMBEDDED_TEMPLATE = await embeddedTemplate();

  const postgres = postgresBin ? await startPostgres(postgresBin) : undefined;
  if (postgres) process.env.TEST_POSTGRES_URL = postgres.url;

  return async () => {
    await postgres?.stop();
    for (const tests of skipped) vitest.logger.log(`Skipped ${tests}.`);
  };
}

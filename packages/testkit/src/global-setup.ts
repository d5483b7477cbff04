import type { TestProject } from "vitest/node";
import { Installation } from "./installation.ts";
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

  // Copying an embedded database takes a tenth of the time of creating one.
  const template = await Installation.create({ blank: true });
  await template.succeed(["shop", "list"]);
  process.env.TEST_EMBEDDED_TEMPLATE = template.dataDir;

  const postgres = postgresBin ? await startPostgres(postgresBin) : undefined;
  if (postgres) process.env.TEST_POSTGRES_URL = postgres.url;

  return async () => {
    await template.remove();
    await postgres?.stop();
    for (const tests of skipped) vitest.logger.log(`Skipped ${tests}.`);
  };
}

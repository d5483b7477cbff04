// Stores data with an earlier commit's build, on both databases, and opens it with this one.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Env, Installation } from "../installation.ts";
import { createDatabase, startPostgres } from "../postgres.ts";
import { findPostgres } from "../programs.ts";
import { startAskshelf } from "../running-server.ts";
import { checkWhole } from "./check-whole.ts";
import { storeEverything } from "./store-everything.ts";

const [commit] = process.argv.slice(2);
const bin = findPostgres();
if (!commit) throw new Error("Name a commit or tag: npm run test:upgrade -- v0.1.0");
if (!bin) throw new Error("No PostgreSQL 17 with pgvector is on PATH or in TEST_POSTGRES_BIN.");

const source = await mkdtemp(join(tmpdir(), "askshelf-earlier-"));
const postgres = await startPostgres(bin);
try {
  console.log(`Building ${commit}…`);
  execFileSync("git", ["archive", "--output", join(source, "source.tar"), commit]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: source });
  for (const args of [["ci"], ["run", "build"]]) {
    execFileSync("npm", [...args, "--loglevel=error"], { cwd: source });
  }
  await upgrade("the embedded database", {});
  await upgrade("PostgreSQL", { DATABASE_URL: await createDatabase(postgres.url) });
} finally {
  await postgres.stop();
  await rm(source, { recursive: true, force: true });
}

async function upgrade(name: string, env: Env): Promise<void> {
  const installation = await Installation.create({ env });
  const today = installation.cli;
  try {
    installation.cli = join(source, "server/dist/cli.js");
    const evidence = await storeEverything(installation);
    installation.cli = today;
    process.stdout.write(await installation.succeed(["migrate"]));
    await checkWhole(await startAskshelf({ installation }), evidence);
    console.log(`What ${commit} stored in ${name} opens whole.`);
  } finally {
    await installation.remove();
  }
}

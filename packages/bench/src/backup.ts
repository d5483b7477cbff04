// Times a backup and a restore of a large shop on both databases. It reads memory from /proc.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createDatabase,
  findPostgres,
  Installation,
  startAskshelf,
  startPostgres,
} from "@askshelf/testkit/servers";
import { inventCatalog } from "./invented-catalog.ts";
import { inventConversations, SHOP } from "./invented-conversations.ts";
import { printTable } from "./report.ts";

const [conversations = 50_000, products = 10_000] = process.argv.slice(2).map(Number);
const bin = findPostgres();
if (!bin) throw new Error("Set TEST_POSTGRES_BIN to PostgreSQL 17 with pgvector.");

const postgres = await startPostgres(bin, { synced: true });
const env = { ASKSHELF_RATE_LIMIT: "off" };
const hosted = await Installation.create({
  env: { ...env, DATABASE_URL: await createDatabase(postgres.url) },
});
const embedded = await Installation.create({ env });
const file = join(hosted.folder, "shop.backup");
const rows: string[][] = [];
try {
  await hosted.addShop(SHOP, { csv: inventCatalog(products).csv });
  await hosted.query(
    ["set session_replication_role = replica", ...inventConversations(conversations)].join(";"),
  );
  console.log(await hosted.query("select pg_size_pretty(pg_database_size(current_database()))"));

  await backUpWhileServing("PostgreSQL", hosted);
  await measure("Restore, embedded", embedded, "restore");
  await backUpWhileServing("embedded", embedded);
  await measure("Restore, PostgreSQL", hosted, "restore");
  console.log(`The file has ${Math.round(statSync(file).size / 1e6)} MB.`);
  printTable(["", "Time", "The command's peak memory", "Slowest request meanwhile"], rows);
} finally {
  await Promise.all([hosted.remove(), embedded.remove()]);
  await postgres.stop();
}

async function backUpWhileServing(name: string, installation: Installation): Promise<void> {
  const server = await startAskshelf({ installation });
  await measure(`Backup, ${name}`, installation, "backup", () =>
    fetch(`${server.url}/v1/shops/${SHOP}/visitors`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{}",
    }).then((response) => response.text()),
  );
  await server.stop();
}

async function measure(
  name: string,
  installation: Installation,
  command: string,
  request?: () => Promise<unknown>,
): Promise<void> {
  await request?.();
  const start = performance.now();
  const child = installation.spawn([command, file, "--overwrite"]);
  for (const output of [child.stdout, child.stderr]) output?.pipe(process.stdout, { end: false });
  const ended = once(child, "exit").then(() => performance.now());
  let peakKb = 0;
  let slowest = 0;
  while (child.exitCode === null && child.signalCode === null) {
    const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
    peakKb = Number(/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? peakKb);
    const asked = performance.now();
    await request?.();
    slowest = Math.max(slowest, performance.now() - asked);
    await sleep(100);
  }
  if (child.exitCode !== 0) throw new Error(`${name} failed.`);
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  const memory = `${Math.round(peakKb / 1024)} MB`;
  rows.push([name, seconds((await ended) - start), memory, request ? seconds(slowest) : ""]);
  console.error(rows.at(-1)?.join("  "));
}

// The console's lists and charts with 100,000 conversations:
//   npx tsx packages/bench/src/lists.ts [POSTGRES_URL | FOLDER]
// Give it a database or folder of its own. It is seeded once and kept. Default: a throwaway
// PostgreSQL from TEST_POSTGRES_BIN, else a throwaway embedded database.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  addStaff,
  Installation,
  queryOnce,
  Staffer,
  startAskshelf,
  startPostgres,
} from "@askshelf/testkit/servers";
import { inventConversations, SHOP } from "./invented-conversations.ts";
import { percentile, printTable } from "./report.ts";

const CONVERSATIONS = 100_000;
const RUNS = 5;
const LIMIT_MS = 500;

const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

async function routesOf(owner: Staffer): Promise<string[]> {
  const old = `conversations?to=${daysAgo(80)}`;
  const { next, conversations } = await owner.call<{
    next: string;
    conversations: { shopperId: string }[];
  }>(`/shops/${SHOP}/${old}`);
  const shopper = conversations[0]?.shopperId;
  return [
    ...["today", "7d", "30d", "90d"].map((period) => `statistics?period=${period}`),
    ...["statistics.csv", "topics", "topics.csv"].map((route) => `${route}?period=90d`),
    ...["all", "waiting", "mine", "missed"].map((view) => `conversations?view=${view}`),
    `conversations?after=${next}`,
    `${old}&from=${daysAgo(87)}`,
    ...[
      ...["locale=zh", "state=human", "kind=test", "handedOff=true", "handedOff=false"],
      ...[
        "thumbsDown=true",
        "thumbsDown=false",
        "thumbsDown=true&handedOff=false",
        "topic=thing 0",
      ],
      ...["q=you", "q=magnesium", "q=magn", "q=item 4242", "q=nowhere", "q=example.com"],
      ...["q=magnesium&thumbsDown=true&locale=zh", "q=you&view=missed", `shopper=${shopper}`],
    ].map((filters) => `conversations?${filters}`),
    ...["", "?signedIn=true", "?q=customer", "?q=c4244@", "?q=nobody", `/${shopper}`].map(
      (rest) => `shoppers${rest}`,
    ),
    ...["alerts", "queue", "closed", "queue&reason=flagged", "queue&reason=low_score"].map(
      (view) => `reviews?view=${view}`,
    ),
    "spend",
  ];
}

async function seed(url: string): Promise<void> {
  const startedAt = performance.now();
  const unchecked = "set local session_replication_role = replica; set local work_mem = '128MB'";
  for (const statement of inventConversations(CONVERSATIONS)) {
    await queryOnce(url, `begin; ${unchecked}; ${statement}; commit`);
  }
  await queryOnce(url, "vacuum analyze");
  console.log(`Seeded in ${Math.round((performance.now() - startedAt) / 1000)} s.\n`);
}

async function timesOf(owner: Staffer, route: string): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const startedAt = performance.now();
    const response = await owner.request(`/shops/${SHOP}/${route}`);
    const body = await response.text();
    if (!response.ok) throw new Error(`${route}: ${body}`);
    times.push(Math.round(performance.now() - startedAt));
  }
  return times;
}

const { TEST_POSTGRES_BIN } = process.env;
const [, , kept] = process.argv;
const throwaway = !kept && TEST_POSTGRES_BIN ? await startPostgres(TEST_POSTGRES_BIN) : undefined;
const url = throwaway?.url ?? (kept?.startsWith("postgres") ? kept : undefined);
const installation = await Installation.create();
const dataDir = kept && !url ? resolve(kept) : installation.dataDir;
Object.assign(installation.env, url ? { DATABASE_URL: url } : { ASKSHELF_DATA_DIR: dataDir });

try {
  const server = await startAskshelf({ installation });
  const address = url ?? (await readFile(join(dataDir, "database.url"), "utf8"));
  if ((await queryOnce(address, "select from shops where id = $1", [SHOP])).length === 0) {
    await installation.addShop(SHOP);
    await seed(address);
  }
  const owner = new Staffer(server.url, await addStaff(server, `u${Date.now()}`, SHOP, "owner"));

  const rows: string[][] = [];
  for (const route of await routesOf(owner)) {
    const times = await timesOf(owner, route);
    const slowest = Math.max(...times);
    if (slowest >= LIMIT_MS) process.exitCode = 1;
    const name = route.replace(/[\w.:-]{24,}/g, "…");
    rows.push([`\`${name}\``, `${percentile(times, 50)} ms`, `${slowest} ms`]);
  }
  printTable([url ? "PostgreSQL" : "Embedded", "Median", "Slowest"], rows);
} finally {
  await installation.remove();
  await throwaway?.stop();
}

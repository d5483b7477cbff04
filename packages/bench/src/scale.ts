// Import and search at size, on the embedded database, on Linux: npx tsx packages/bench/src/scale.ts
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type RunningServer, Shopper, startAskshelf } from "@askshelf/testkit/servers";
import { inventCatalog } from "./invented-catalog.ts";
import { percentile, printTable } from "./report.ts";

/** Resident memory now, or 0 once the process has ended. */
function megabytesOf(pid: number | undefined): number {
  try {
    return (
      Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Starts the import, and returns its end and the command's process id, if it is a command. */
async function startImport(
  server: RunningServer,
  csv: string,
  by: string,
): Promise<{ ended: Promise<boolean>; pid?: number }> {
  const { installation } = server;
  if (by === "command") {
    const child = installation.spawn([
      "import",
      await installation.write("big.csv", csv),
      "--shop",
      "big",
    ]);
    return { ended: once(child, "exit").then(([code]) => code === 0), pid: child.pid };
  }
  const key = (await installation.succeed(["key", "add", "--shop", "big"])).trim();
  const request = { method: "POST", headers: { authorization: `Bearer ${key}` }, body: csv };
  return {
    ended: fetch(`${server.url}/v1/staff/shops/big/catalog/imports`, request).then(({ ok }) => ok),
  };
}

async function measure(server: RunningServer, size: number, by: string): Promise<string[]> {
  const { csv, queries } = inventCatalog(size);
  await server.addShop("big");
  await server.addShop("small", { csv: "Name,Price\nGreen Tea,4.00\n" });
  const shopper = await Shopper.arrive(server.url, "small");
  await shopper.ask("Green tea?");
  const databasePid = Number(
    readFileSync(join(server.installation.dataDir, "database.pid"), "utf8"),
  );

  const { ended, pid } = await startImport(server, csv, by);
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytesOf(pid) + megabytesOf(server.pid) + megabytesOf(databasePid));
  }, 50);
  let seconds = 0;
  const importing = timed(() => ended).then((milliseconds) => {
    seconds = milliseconds / 1000;
  });
  const turns: number[] = [];
  while (!seconds) {
    turns.push(await timed(() => shopper.ask("Green tea?")));
    await Promise.race([importing, sleep(500)]);
  }
  clearInterval(sampler);
  if (!(await ended)) throw new Error("The import failed.");

  const searches: number[] = [];
  for (const query of queries) {
    const url = `${server.url}/v1/shops/big/search?q=${encodeURIComponent(query)}`;
    searches.push(await timed(async () => (await fetch(url)).json()));
  }
  const spread = (values: number[], high: number): string =>
    `${percentile(values, 50).toFixed(0)} / ${percentile(values, high).toFixed(0)}`;
  const file = `${size.toLocaleString("en")} (${(csv.length / 1e6).toFixed(0)} MB)`;
  return [
    file,
    by,
    seconds.toFixed(1),
    peak.toFixed(0),
    spread(turns, 100),
    searches[0]?.toFixed(0) ?? "",
    spread(searches, 95),
  ];
}

const rows: string[][] = [];
for (const size of [5_000, 50_000]) {
  for (const by of ["command", "API"]) {
    const server = await startAskshelf({ env: { ASKSHELF_RATE_LIMIT: "off" } });
    rows.push(await measure(server, size, by).finally(() => server.stop()));
  }
}
printTable(
  [
    "Products",
    "By",
    "Import, s",
    "Peak of all processes, MB",
    "A chat turn meanwhile, median / longest ms",
    "First search, ms",
    "Search, median / p95 ms",
  ],
  rows,
);

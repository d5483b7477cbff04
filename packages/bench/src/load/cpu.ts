import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { rulesFor } from "@askshelf/agent";
import { percentile, printTable } from "../report.ts";
import { converse, PeerShopper, TURNS_EACH } from "./client.ts";
import { cpuMs } from "./processes.ts";
import { type ModeOptions, Rig, startScript } from "./rig.ts";
import { ITEMS, SHOP } from "./shop.ts";
import { type Cost, inMs, turnCost } from "./turn-cost.ts";

const PEERS_FOLDER = new URL("../load-peers/", import.meta.url);
const PEERS = {
  "Vercel AI SDK": "vercel.js",
  "OpenAI Agents SDK": "agents.js",
  "`openai` alone": "bare.js",
};
const ROUNDS = 5;
/** Node goes on compiling for thousands of turns, which is no part of a turn's cost on a busy day. */
const WARM_UP_ROUNDS = 10;
const TARGET = 0.6;

type Measure = (turns: number) => Promise<Cost>;

async function startPeer(file: string, providerUrl: string, atOnce: number): Promise<Measure> {
  const categories = [...new Set(ITEMS.map(({ need }) => need))];
  const rules = rulesFor({ name: SHOP, currency: "USD", categories });
  const { url, child } = await startScript(new URL(file, PEERS_FOLDER), [providerUrl, rules], {
    execArgv: [],
    env: { NODE_ENV: "production" },
  });
  child.send(ITEMS);
  return async (turns) => {
    const length = Math.ceil(turns / TURNS_EACH);
    const shoppers = Array.from({ length }, () => new PeerShopper(`${url}/chat`));
    const before = cpuMs(child.pid ?? 0);
    await converse(shoppers, atOnce);
    return { server: (cpuMs(child.pid ?? 0) - before) / (length * TURNS_EACH) };
  };
}

/** The servers take turns, round by round, so that a change in the machine's load hits all alike. */
export async function cpu({ size = 300, ...options }: ModeOptions): Promise<boolean> {
  if (!existsSync(new URL("node_modules", PEERS_FOLDER))) {
    execFileSync("npm", ["ci", "--silent"], { cwd: PEERS_FOLDER, stdio: "inherit" });
  }
  const rig = await Rig.start(options);
  const atOnce = options.paced ? 100 : 10;
  const measures: Measure[] = [(turns) => turnCost(rig, turns, atOnce)];
  for (const file of Object.values(PEERS)) {
    measures.push(await startPeer(file, rig.providerUrl, atOnce));
  }

  const rounds = measures.map((): Cost[] => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [place, measure] of measures.entries()) {
      const cost = await measure(size);
      if (round >= 0) rounds[place]?.push(cost);
    }
  }

  const medians = (part: keyof Cost): number[] =>
    rounds.map((costs) =>
      percentile(
        costs.flatMap((cost) => cost[part] ?? []),
        50,
      ),
    );
  const servers = medians("server");
  const [ours = 0, vercel = 0] = servers;
  printTable(
    ["Server", "CPU a turn", "Of Vercel's", "Database's CPU a turn"],
    ["Askshelf", ...Object.keys(PEERS)].map((name, place) => [
      name,
      inMs(servers[place]),
      ((servers[place] ?? 0) / vercel).toFixed(2),
      place === 0 ? inMs(medians("database")[0]) : "stores nothing",
    ]),
  );
  return ours / vercel <= TARGET;
}

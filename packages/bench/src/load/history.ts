import { inventConversations } from "../invented-conversations.ts";
import { printTable } from "../report.ts";
import { converse, Shopper, TURNS_EACH } from "./client.ts";
import { type ModeOptions, Rig } from "./rig.ts";
import { inMs } from "./turn-cost.ts";

const MESSAGES_EACH = 6;
const FEW = 1000;
const ROUNDS = 6;
const SHOPPERS_A_ROUND = 50;
const MOST_RATIO = 1.2;

async function startWith(messages: number, embedded?: boolean): Promise<Rig> {
  const rig = await Rig.start({ embedded });
  const statements = [
    "set local session_replication_role = replica",
    "set local work_mem = '128MB'",
    ...inventConversations(Math.ceil(messages / MESSAGES_EACH)),
    `insert into visitor_tokens (token_hash, visitor_id, expires_at)
    select sha256(id::text::bytea), id, now() + interval '30 days' from visitors`,
    // So that the sweep looks for conversations to delete.
    "update shops set keep_days = 365",
  ];
  await rig.query(statements.join(";"));
  await rig.query("vacuum analyze");
  await rig.query("checkpoint");
  return rig;
}

/** The servers take turns, so that a change in the machine's load hits both alike. */
async function talkTo(rigs: Rig[], rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    for (const rig of rigs) {
      await converse(await Shopper.crowd(rig.url, SHOPPERS_A_ROUND));
      await rig.settled();
    }
  }
}

/** How often each large table has been read from end to end. A plan that does so is wrong. */
async function wholeReads(rig: Rig): Promise<Map<string, number>> {
  const rows = await rig.query<{ name: string; scans: number }>(`
    select s.relname as name, seq_scan::int as scans
    from pg_stat_user_tables s join pg_class c on c.oid = s.relid
    where reltuples > 20000`);
  return new Map(rows.map(({ name, scans }) => [name, scans]));
}

/** All that each server and database does in the same span counts: arrivals and sweeps too. */
export async function history({ size = 1_000_000, embedded }: ModeOptions): Promise<boolean> {
  const [small, large] = await Promise.all([startWith(FEW, embedded), startWith(size, embedded)]);
  const rigs = [small, large];
  await talkTo(rigs, ROUNDS / 2);
  const readsBefore = await wholeReads(large);
  const before = rigs.map((rig) => rig.cpu());
  await talkTo(rigs, ROUNDS);

  const turns = ROUNDS * SHOPPERS_A_ROUND * TURNS_EACH;
  const costs = rigs.map((rig, place) => {
    const server = (rig.cpu().server - (before[place]?.server ?? 0)) / turns;
    const database = (rig.cpu().database - (before[place]?.database ?? 0)) / turns;
    return [server, database, server + database];
  });
  const [few = [], many = []] = costs;
  const ratios = many.map((cost, part) => cost / (few[part] ?? 0));
  printTable(
    ["Messages at the start", "Server's CPU a turn", "Database's", "Both"],
    [
      [String(FEW), ...few.map(inMs)],
      [String(size), ...many.map(inMs)],
      ["Ratio", ...ratios.map((ratio) => ratio.toFixed(2))],
    ],
  );
  const scanned = [...(await wholeReads(large))].filter(
    ([name, scans]) => scans > (readsBefore.get(name) ?? scans),
  );
  console.log(`Large tables read whole: ${scanned.map(([name]) => name).join(", ") || "none"}.`);
  return ratios.every((ratio) => ratio <= MOST_RATIO) && scanned.length === 0;
}
